import type { Language } from '#shared/language.ts'
import { fillTemplate } from '#shared/word-problem.ts'
import type { Bilingual, Firing } from '../lectures/lecture.ts'
import type { Replay } from './replay.ts'
import type { StepView } from './views.ts'

export interface Explanation {
  /** Highlight the lines of `replay.lecture.code` whose `rules` hold it. */
  rule: string
  sentence: string
}

/** What happens to an algorithm rather than by it. */
const mishaps: Record<string, Bilingual> = {
  crash: { en: '{p} crashes.', fr: '{p} tombe en panne.' },
  discard: { en: '{m} reaches {p}, which has crashed.', fr: '{m} parvient à {p}, qui est en panne.' },
  lost: { en: 'The channel loses {m}.', fr: 'Le canal perd {m}.' },
  copy: { en: 'The channel duplicates {m}.', fr: 'Le canal duplique {m}.' },
}

function firingOf(replay: Replay, { step, kind, position, consumed, sent, elected }: StepView): Firing {
  if (kind === 'crash' || kind === 'discard') return [kind]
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
export function explainStep(replay: Replay, step: number, language: Language): Explanation {
  const view = replay.step(step)
  const [rule, values] = firingOf(replay, view)
  const slots = { p: replay.process(view.position, step).name, m: view.consumed?.label, ...values }
  const texts = Object.fromEntries(Object.entries(slots).map(([slot, value]) => [slot, String(value)]))
  const faults = view.sent
    .filter(({ fate }) => fate !== 'sent')
    .map(({ fate, label }) => fillTemplate(mishaps[fate][language], { m: label }, language))
  const template = (mishaps[rule] ?? replay.lecture.sentences[rule])[language]
  return { rule, sentence: [fillTemplate(template, texts, language), ...faults].join(' ') }
}
