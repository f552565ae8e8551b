import type { CsvCell } from '#shared/csv.ts'
import type { Wording } from '#shared/wording.ts'
import { explainStep } from './explain.ts'
import type { Replay } from './replay.ts'
import type { MessageView } from './views.ts'

const header = 'step time phase position id event from received sent draws role state rule explanation'.split(' ')

/** States that hold lists would otherwise make the file grow as n³. */
const maxStateLength = 200

function describeSent({ content, to, fate }: MessageView): string {
  return `${to}: ${JSON.stringify(content)}${fate === 'sent' ? '' : ` (${fate})`}`
}

const cellOf = (value: unknown): CsvCell => (typeof value === 'number' ? value : JSON.stringify(value))

/** A header, then one row for each step. */
export function* traceRows(replay: Replay, words: Wording): Generator<CsvCell[]> {
  yield header
  const { phaseStarts } = replay.trace
  let phasesBegun = 0
  for (let step = 1; step <= replay.length; step++) {
    if (phaseStarts[phasesBegun]?.step === step) phasesBegun++
    const { time, position, kind, consumed, sent, draws } = replay.step(step)
    const { id, role } = replay.process(position, step)
    const state = replay.stateText(step)
    const { rule, sentence } = explainStep(replay, step, words)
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
      state.length > maxStateLength ? `${state.slice(0, maxStateLength)}…` : state,
      rule,
      sentence,
    ]
  }
}
