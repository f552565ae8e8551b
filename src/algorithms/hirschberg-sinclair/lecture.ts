import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

export default {
  title: 'Hirschberg–Sinclair',
  order: 60,
  assumptions: ['unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  spellings: /hirschberg|sinclair/i,
  memory: { perProcess: 625 },
  highlights: {
    start: [1, 2],
    drop: [5],
    extend: [6, 7],
    answer: [6, 8],
    relay: [10],
    count: [11],
    ignore: [11],
    advance: [1, 2, 11, 12],
    elect: [4],
  },
  started: () => ['start'],
  received({ id, initiator, before, after, message: { kind, id: q, hops } }) {
    const values = { q, phase: after.phase, reach: 2 ** (after.phase - 1) }
    if (kind === 'probe') {
      if (initiator && q >= id) return [q === id ? 'elect' : 'drop', values]
      return [hops > 0 ? 'extend' : 'answer', values]
    }
    if (q !== id) return ['relay', values]
    return [!before.active ? 'ignore' : after.phase > before.phase ? 'advance' : 'count', values]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, phase }) => (active ? `phase ${phase}` : ''),
  messageLabel: ({ kind, id }) => `${id}${kind === 'probe' ? '?' : '!'}`,
} satisfies Lecture<State, Message>
