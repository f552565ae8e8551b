import type { Language } from '../../shared/language.ts'
import type { Problem } from '../../shared/problem.ts'
import { formatBytes, formatNumber, formatRate, formatSeconds, type RateUnit, rateUnits } from '../../shared/units.ts'
import { wordAdvice, wordProblem } from '../../shared/word-problem.ts'
import { i18n } from './i18n.ts'
import { language, settings } from './settings.ts'

/** Words and numbers in one language. A report passes its own, which may not be the window's. */
export interface Wording {
  readonly language: Language
  readonly rateUnit: RateUnit
  /** Numbers among `values` are formatted; `count` also chooses between "one | many". */
  t(key: string, values?: Record<string, string | number>): string
  number(value: number, fractionDigits?: number): string
  percent(fraction: number): string
  bytes(bytes: number): string
  rate(bitsPerSecond: number): string
  /** For a chart's axis: the bare number in `rateUnit`. */
  inRateUnit(bitsPerSecond: number): number
  seconds(seconds: number): string
  problem(problem: Problem): string
  advice(problem: Problem): string | undefined
}

export function createWording(spoken: () => Language): Wording {
  const number = (value: number, fractionDigits?: number): string => formatNumber(value, spoken(), fractionDigits)
  return {
    get language() {
      return spoken()
    },
    get rateUnit() {
      return settings.rateUnit
    },
    t(key, values = {}) {
      const named = Object.entries(values).map(([name, value]) => [
        name,
        typeof value === 'number' ? number(value) : value,
      ])
      const plural = typeof values.count === 'number' ? values.count : undefined
      return i18n.global.t(key, Object.fromEntries(named), { locale: spoken(), plural })
    },
    number,
    percent: (fraction) => number(fraction * 100, 1) + (spoken() === 'fr' ? '\u00a0%' : '%'),
    bytes: (bytes) => formatBytes(bytes, spoken()),
    rate: (bitsPerSecond) => formatRate(bitsPerSecond, spoken(), settings.rateUnit),
    inRateUnit: (bitsPerSecond) => bitsPerSecond / rateUnits[settings.rateUnit],
    seconds: (seconds) => formatSeconds(seconds, spoken()),
    problem: (problem) => wordProblem(problem, spoken()),
    advice: (problem) => wordAdvice(problem, spoken()),
  }
}

/** The window's language. Templates and computed values that use it follow a change. */
export const words = createWording(() => language.value)
export const { t } = words
