import type { Model } from '#shared/election/scenario.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'

/** Those that have a value, under the labels that the form gives them. */
export const setupFacts = (values: Record<string, string | false | 0 | undefined>, words: Wording): Fact[] =>
  Object.entries(values).flatMap(([key, value]) => (value ? { label: words.t(`player.setup.${key}`), value } : []))

export function timingFacts({ mode, delay, slowLink, slowFactor, stagger, budget }: Model, words: Wording): Fact[] {
  const delayed = mode === 'async'
  const values = {
    mode: words.t(`player.setup.modes.${mode}`),
    delay: delayed && words.t(`player.setup.delays.${delay}`),
    slowLink: delayed && delay === 'slow-link' && `${slowLink} (× ${slowFactor})`,
    stagger: stagger > 0 && words.number(stagger),
    budget: budget && words.number(budget),
  }
  return setupFacts(values, words)
}

export function faultFacts({ fifo, duplicateIds, loss, duplication, crash }: Model, words: Wording): Fact[] {
  const values = {
    fifo: words.t(fifo ? 'ui.yes' : 'ui.no'),
    duplicateIds: duplicateIds && words.t('ui.yes'),
    loss: loss > 0 && words.percent(loss),
    duplication: duplication > 0 && words.percent(duplication),
    crash: crash && words.t('player.setup.crashAt', crash),
  }
  return setupFacts(values, words)
}

/** How the network behaved, without the faults that were off. */
export const modelFacts = (model: Model, words: Wording): Fact[] => [
  ...timingFacts(model, words),
  ...faultFacts(model, words),
]
