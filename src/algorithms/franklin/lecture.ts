import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

export default {
  title: 'Franklin',
  order: 50,
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  memory: { perProcess: 400 },
  highlights: {
    start: [1],
    relay: [2],
    hear: [3, 4],
    hold: [3, 5],
    survive: [6, 8, 9],
    retire: [6, 10],
    elect: [6, 7],
  },
  started: () => ['start'],
  received({ id, before, after, message, from }) {
    if (!before.active) return ['relay']
    if (before[from] !== null) return ['hold']
    const [left, right] = from === 'left' ? [message, before.right] : [before.left, message]
    if (left === null || right === null) return ['hear']
    return [left === id ? 'elect' : after.active ? 'survive' : 'retire', { left, right, phase: after.phase }]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, phase }) => (active ? `phase ${phase}` : ''),
  messageLabel: String,
} satisfies Lecture<State, Message>
