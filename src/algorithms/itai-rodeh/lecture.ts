import type { Lecture } from '#shared/election/lecture.ts'
import type { Message, State } from './algorithm.ts'

export default {
  title: 'Itai–Rodeh',
  order: 40,
  assumptions: ['fifo', 'several-tags', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: true,
  usesTags: true,
  spellings: /ita[iï]\b|rodd?eh/i,
  memory: { perProcess: 800 },
  highlights: {
    start: [1, 2],
    relay: [4],
    drop: [5],
    yield: [6, 7],
    tie: [8],
    stray: [9],
    redraw: [1, 2, 10],
    elect: [11],
  },
  started: ({ tag }) => ['start', { drawn: tag }],
  received({ before, after, size, message: { tag, tie, hops } }) {
    const values = { tag, hops, size, own: before.tag, drawn: after.tag }
    if (!before.active || before.tag === null) return ['relay', values]
    if (tag !== before.tag) return [tag > before.tag ? 'drop' : 'yield', values]
    if (hops !== size) return [hops < size ? 'tie' : 'stray', values]
    return [tie ? 'redraw' : 'elect', values]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, tag }) => (active && tag !== null ? `tag ${tag}` : ''),
  messageLabel: ({ tag, tie, hops }) => `${tag}${tie ? '=' : ''}·${hops}`,
} satisfies Lecture<State, Message>
