import type { Problem } from '../problem.ts'
import { rateUnits } from '../units.ts'
import type { Fact } from '../view/fact.ts'
import type { Wording } from '../wording.ts'
import type { Setting } from './setting.ts'

export const labelOf = ({ texts }: Setting, words: Wording): string => words.t(`${texts}.label`)

export const optionLabel = ({ texts }: Setting, option: string, words: Wording): string =>
  words.t(`${texts}.options.${option}`)

/** The unit in which a form shows a number, and what one of that unit is worth. */
export function unitOf({ kind }: Setting, words: Wording): { unit?: string; worth: number } {
  if (kind === 'seconds') return { unit: 's', worth: 1 }
  if (kind === 'kilobytes') return { unit: words.t('ui.kilobytes'), worth: 1e3 }
  if (kind === 'megabytes') return { unit: words.t('ui.megabytes'), worth: 1e6 }
  if (kind === 'rate') return { unit: words.rateUnit, worth: rateUnits[words.rateUnit] }
  return kind === 'chance' ? { unit: '%', worth: 0.01 } : { worth: 1 }
}

/** A schema names a field by its key, and gives its limit in the stored unit. Users know neither. */
export function renameField(problem: Problem, field: string, worth = 1): Problem {
  if (problem.values?.field === undefined) return problem
  const { limit } = problem.values
  const scaled = typeof limit === 'number' && { limit: Number((limit / worth).toPrecision(12)) }
  return { ...problem, values: { ...problem.values, field, ...scaled } }
}

/** A problem about any of these settings, with the setting named as the form names it. */
export function withLabel(problem: Problem, settings: readonly Setting[], words: Wording): Problem {
  const setting = settings.find(({ key }) => key === problem.values?.field)
  return setting ? renameField(problem, labelOf(setting, words), unitOf(setting, words).worth) : problem
}

export function valueText(setting: Setting, value: unknown, words: Wording): string {
  const { kind } = setting
  if (Array.isArray(value)) return value.map((item) => valueText(setting, item, words)).join(', ')
  if (typeof value === 'boolean') return words.t(value ? 'ui.yes' : 'ui.no')
  if (kind === 'one-of' || kind === 'some-of') return optionLabel(setting, String(value), words)
  if (typeof value !== 'number' || kind === 'counts') return String(value)
  if (kind === 'kilobytes' || kind === 'megabytes') return words.bytes(value)
  if (kind === 'chance') return words.percent(value)
  return words.quantity(value, kind === 'seconds' || kind === 'rate' ? kind : 'number')
}

/** A line for each setting that has a value and a meaning, for a summary or a report. */
export function settingFacts(settings: readonly Setting[], given: object, words: Wording): Fact[] {
  const values = given as Record<string, unknown>
  return settings.flatMap((setting) => {
    const value = values[setting.key] ?? []
    const text = setting.when?.(values) === false ? '' : valueText(setting, value, words)
    return text ? { label: labelOf(setting, words), value: text } : []
  })
}
