import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

export default {
  title: 'Chang–Roberts',
  order: 20,
  assumptions: ['unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  spellings: /chang(?!e)|roberts/i,
  memory: { perProcess: 250 },
  highlights: { start: [1, 2], relay: [5], yield: [6], drop: [8], elect: [7] },
  started: () => ['start'],
  received({ id, initiator, message }) {
    if (!initiator) return ['relay']
    return [message < id ? 'yield' : message > id ? 'drop' : 'elect']
  },
  isActive: ({ smallest }, id) => smallest === id,
  stateLabel: ({ smallest }) => (smallest === null ? '' : `min ${smallest}`),
  messageLabel: String,
} satisfies Lecture<State, Message>
