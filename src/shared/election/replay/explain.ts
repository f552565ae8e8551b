import type { Wording } from '#shared/wording.ts'
import { type AlgorithmChoice, lectureKey } from '../algorithm-choice.ts'
import type { Firing } from '../lecture.ts'
import type { Replay } from './replay.ts'
import type { StepView } from './views.ts'

export interface Explanation {
  /** A key of the lecture's `highlights`, or what happened to the process: `crash` or `discard`. */
  rule: string
  sentence: string
}

function firingOf(replay: Replay, { step, position, consumed, sent, elected }: StepView): Firing {
  const { id, initiator, state } = replay.process(position, step)
  if (!consumed) return replay.lecture.started(state)
  return replay.lecture.received({
    id: id ?? position,
    size: replay.size,
    initiator,
    before: replay.process(position, step - 1).state,
    after: state,
    message: consumed.content,
    from: consumed.side === 'right' ? 'left' : 'right',
    sent: sent.filter(({ fate }) => fate !== 'copy').map(({ content }) => content),
    elected,
  })
}

/** Says what a step (from 1) did, and why. */
export function explainStep(replay: Replay, step: number, words: Wording): Explanation {
  const view = replay.step(step)
  const isMishap = view.kind === 'crash' || view.kind === 'discard'
  const [rule, values]: Firing = isMishap ? [view.kind] : firingOf(replay, view)
  const key = isMishap ? `election.mishaps.${rule}` : lectureKey(replay.result.scenario.algorithm, `rules.${rule}`)
  const slots = { p: replay.process(view.position, step).name, m: view.consumed?.label, ...values }
  const texts = Object.fromEntries(Object.entries(slots).map(([slot, value]) => [slot, String(value)]))
  const faults = view.sent
    .filter(({ fate }) => fate !== 'sent')
    .map(({ fate, label }) => words.t(`election.mishaps.${fate}`, { m: label }))
  return { rule, sentence: [words.t(key, texts), ...faults].join(' ') }
}

/** The lines of the lecture's pseudo-code, which its texts indent by two spaces a level. */
export function pseudoCodeOf(choice: AlgorithmChoice, words: Wording): { text: string; indent: number }[] {
  const lines: string[] = []
  const nextKey = (): string => lectureKey(choice, `code.${lines.length}`)
  while (words.has(nextKey())) lines.push(words.t(nextKey()))
  return lines.map((line) => ({ text: line.trim(), indent: line.search(/\S/) / 2 }))
}
