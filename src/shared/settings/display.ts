import type { Problem } from '../problem.ts'
import { rateUnits } from '../units.ts'
import type { Fact } from '../view/fact.ts'
import type { Wording } from '../wording.ts'
import { applies, type Setting } from './setting.ts'

export const labelOf = ({ texts }: Setting, words: Wording): string => words.t(`${texts}.label`)

export const optionLabel = ({ texts }: Setting, option: string, words: Wording): string =>
  words.t(`${texts}.options.${option}`)

/** The unit in which a form shows a number, and what one of that unit is worth. */
export function unitOf({ kind, texts }: Setting, words: Wording): { unit?: string; worth: number } {
  if (words.has(`${texts}.unit`)) return { unit: words.t(`${texts}.unit`), worth: 1 }
  if (kind === 'seconds') return { unit: 's', worth: 1 }
  if (kind === 'milliseconds') return { unit: 'ms', worth: 1 }
  if (kind === 'kilobytes') return { unit: words.t('ui.kilobytes'), worth: 1e3 }
  if (kind === 'megabytes') return { unit: words.t('ui.megabytes'), worth: 1e6 }
  if (kind === 'memory') return { unit: words.t('ui.megabytes'), worth: 1 }
  if (kind === 'rate') return { unit: words.rateUnit, worth: rateUnits[words.rateUnit] }
  if (kind === 'megabits') return { unit: words.rateUnit, worth: rateUnits[words.rateUnit] / rateUnits['Mbit/s'] }
  return kind === 'chance' ? { unit: '%', worth: 0.01 } : { worth: 1 }
}

/** Drops the noise of binary fractions: 0.07 ÷ 0.01 is 7, not 7.000000000000001. */
const tidy = (value: number): number => Number(value.toPrecision(12))

/** A stored number as its form shows it. A conversion that does not come out even, as to Mibit/s, keeps five digits. */
export function inUnit(setting: Setting, stored: number, words: Wording): number {
  const { worth } = unitOf(setting, words)
  if (worth === 1) return stored
  const shown = tidy(stored / worth)
  return Number.isInteger(Math.log10(worth)) || Number.isInteger(shown) ? shown : Number(shown.toPrecision(5))
}

/** The number to store for one that was typed in a form. Bytes and bits are whole. */
export function fromUnit(setting: Setting, typed: number, words: Wording): number {
  const { worth } = unitOf(setting, words)
  if (worth === 1) return typed
  return worth >= 1e3 ? Math.round(typed * worth) : tidy(typed * worth)
}

/** A schema names a field by its key, and gives its limit in the stored unit. Users know neither. */
export function renameField(problem: Problem, field: string, worth = 1): Problem {
  if (problem.values?.field === undefined) return problem
  const { limit } = problem.values
  const scaled = typeof limit === 'number' && { limit: worth === 1 ? limit : tidy(limit / worth) }
  return { ...problem, values: { ...problem.values, field, ...scaled } }
}

/** A problem about any of these settings, with the setting named as the form names it. */
export function withLabel(problem: Problem, settings: readonly Setting[], words: Wording): Problem {
  const setting = settings.find(({ key }) => key === problem.values?.field)
  if (!setting) return problem
  // A chance is a fraction everywhere else, so its limit of 100 needs its unit.
  const label = labelOf(setting, words) + (setting.kind === 'chance' ? ' (%)' : '')
  return renameField(problem, label, unitOf(setting, words).worth)
}

export function valueText(setting: Setting, value: unknown, words: Wording): string {
  const { kind } = setting
  if (Array.isArray(value)) return value.map((item) => valueText(setting, item, words)).join(', ')
  if (typeof value === 'boolean') return words.t(value ? 'ui.yes' : 'ui.no')
  if (kind === 'one-of' || kind === 'some-of') return optionLabel(setting, String(value), words)
  if (typeof value !== 'number' || kind === 'counts') return String(value)
  if (kind === 'kilobytes' || kind === 'megabytes') return words.bytes(value)
  if (kind === 'memory') return words.bytes(value * 1e6)
  if (kind === 'chance') return words.percent(value)
  if (kind === 'milliseconds') return words.seconds(value / 1000)
  if (kind === 'megabits') return words.rate(value * rateUnits['Mbit/s'])
  return words.quantity(value, kind === 'seconds' || kind === 'rate' ? kind : 'number')
}

/** A line for each setting that has a value and a meaning, for a summary or a report. */
export function settingFacts(settings: readonly Setting[], given: object, words: Wording): Fact[] {
  const values = given as Record<string, unknown>
  return settings.flatMap((setting) => {
    const value = values[setting.key] ?? []
    const text = applies(setting, values) && valueText(setting, value, words)
    return text ? { label: labelOf(setting, words), value: text } : []
  })
}
