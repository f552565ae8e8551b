import type { CsvCell } from '../../csv.ts'
import type { Language } from '../../language.ts'
import { explainStep } from './explain.ts'
import type { Replay } from './replay.ts'
import type { MessageView } from './views.ts'

const header = 'step time phase position id event from received sent draws role state rule explanation'.split(' ')

function describeSent({ content, to, fate }: MessageView): string {
  return `${to}: ${JSON.stringify(content)}${fate === 'sent' ? '' : ` (${fate})`}`
}

const cellOf = (value: unknown): CsvCell => (typeof value === 'number' ? value : JSON.stringify(value))

/** A header, then one row for each step. */
export function* traceRows(replay: Replay, language: Language = 'en'): Generator<CsvCell[]> {
  yield header
  const { phaseStarts } = replay.trace
  let phasesBegun = 0
  for (let step = 1; step <= replay.length; step++) {
    if (phaseStarts[phasesBegun]?.step === step) phasesBegun++
    const { time, position, kind, consumed, sent, draws } = replay.step(step)
    const { id, role, state } = replay.process(position, step)
    const { rule, sentence } = explainStep(replay, step, language)
    yield [
      step,
      time,
      phaseStarts[phasesBegun - 1].phase,
      position,
      id,
      kind,
      consumed?.from,
      cellOf(consumed?.content),
      sent.map((message) => `→ ${describeSent(message)}`).join(' '),
      draws.join(' '),
      role,
      cellOf(state),
      rule,
      sentence,
    ]
  }
}
