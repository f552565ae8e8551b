import type { Model } from '../../../shared/election/scenario.ts'
import type { Wording } from '../../platform/wording.ts'
import type { Fact } from '../../ui/fact.ts'

/** How the network behaved, without the faults that were off. */
export function modelFacts(model: Model, words: Wording): Fact[] {
  const { mode, delay, stagger, fifo, loss, duplication, crash, budget } = model
  const text = (key: string): string => words.t(`player.setup.${key}`)
  const delayed = mode === 'async'
  const values = {
    mode: text(`modes.${mode}`),
    delay: delayed && text(`delays.${delay}`),
    slowLink: delayed && delay === 'slow-link' && `${model.slowLink} (× ${model.slowFactor})`,
    stagger: stagger > 0 && words.number(stagger),
    fifo: words.t(fifo ? 'ui.yes' : 'ui.no'),
    duplicateIds: model.duplicateIds && words.t('ui.yes'),
    loss: loss > 0 && words.percent(loss),
    duplication: duplication > 0 && words.percent(duplication),
    crash: crash && words.t('player.setup.crashAt', crash),
    budget: budget && words.number(budget),
  }
  return Object.entries(values).flatMap(([key, value]) => (value ? { label: text(key), value } : []))
}
