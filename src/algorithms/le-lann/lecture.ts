import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

const smallestOf = (list: number[]): number => list.reduce((least, id) => Math.min(least, id))

export default {
  title: 'Le Lann',
  order: 10,
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  memory: { perProcess: 250, perListedId: 25 },
  highlights: { start: [1, 2], relay: [4], note: [5, 6], elect: [7], lose: [8] },
  started: () => ['start'],
  received({ id, initiator, after, message, elected }) {
    if (!initiator) return ['relay']
    if (message !== id) return ['note']
    const smallest = smallestOf(after.list)
    return elected || smallest === id ? ['elect'] : ['lose', { smallest }]
  },
  isActive: ({ list }, id) => list.every((seen) => id <= seen),
  stateLabel: ({ list }) =>
    list.length === 0 ? '' : list.length <= 3 ? `{${list.join(', ')}}` : `min ${smallestOf(list)} (${list.length})`,
  messageLabel: String,
} satisfies Lecture<State, Message>
