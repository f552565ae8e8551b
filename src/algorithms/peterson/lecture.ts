import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

export default {
  title: 'Peterson',
  order: 30,
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  memory: { perProcess: 500 },
  highlights: {
    start: [1, 2],
    relay: [3],
    first: [4, 6],
    second: [7],
    survive: [8, 9, 10],
    retire: [8, 11],
    elect: [4, 5],
  },
  started: ({ tag }) => ['start', { tag }],
  received({ before, after, message: { kind, tag } }) {
    if (!before.active) return ['relay']
    if (kind === 'first' && tag === before.tag) return ['elect', { tag }]
    const [first, second] = kind === 'first' ? [tag, before.second] : [before.first, tag]
    if (first === null || second === null) return [kind, { tag }]
    return [after.active ? 'survive' : 'retire', { first, second, tag: before.tag, phase: after.phase }]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, tag }) => (active ? `tag ${tag}` : ''),
  messageLabel: ({ kind, tag }) => `${tag}${kind === 'first' ? '′' : '″'}`,
} satisfies Lecture<State, Message>
