import { createWording, words as windowWords } from '#renderer/shell/wording.ts'
import type { Ending } from '#shared/contract.ts'
import type { Captions, RunData } from '#shared/history/runs.ts'
import type { Wording } from '#shared/wording.ts'
import type { RunDescription, RunView } from './run-view.ts'

export interface LoadedRun extends RunData {
  id: number
  view: RunView
  ending: Ending
}

/** A run that was cut short is never shown as a success. */
const toneOf = ({ ending }: LoadedRun, { tone }: RunDescription): RunDescription['tone'] =>
  ending === 'done' || tone === 'bad' ? tone : 'warning'

/** A title or a headline, which says so of a run that did not reach its end. */
export const withEnding = (text: string, ending: Ending, words: Wording): string =>
  ending === 'done' ? text : [words.t(`ui.status.${ending}`), text].filter(Boolean).join(' · ')

export function describe(run: LoadedRun, words: Wording): RunDescription {
  const description = run.view.describe(run.input, run.result, words)
  return {
    ...description,
    headline: withEnding(description.headline, run.ending, words),
    tone: toneOf(run, description),
    notes: description.notes?.filter((note) => note !== description.headline),
  }
}

export function captionsOf(run: LoadedRun): Captions {
  const [en, fr] = (['en', 'fr'] as const).map((language) =>
    run.view.describe(
      run.input,
      run.result,
      createWording(() => language),
    ),
  )
  const caption = ({ title, headline }: RunDescription): Captions['en'] => ({
    title: title.slice(0, 500),
    headline: headline.slice(0, 2000),
  })
  return { en: caption(en), fr: caption(fr), tone: toneOf(run, en), rateUnit: windowWords.rateUnit }
}
