import type { Language } from './language.ts'
import type { Problem } from './problem.ts'
import { textOf } from './texts/catalogue.ts'
import { formatNumber, formatPercent, formatQuantity, type Quantity, type RateUnit, rateUnits } from './units.ts'

export type Values = Record<string, string | number>

/** Three decimals, or as many as keep a tiny limit from reading as 0. */
const exactly = { maximumFractionDigits: 3, maximumSignificantDigits: 1, roundingPriority: 'morePrecision' } as const

/** Words and numbers in one language. The window, a report and a command each have their own. */
export class Wording {
  private readonly preferences: { readonly language: Language; readonly rateUnit?: RateUnit }

  /** The preferences are read at each use, so that the window's wording follows a change. */
  constructor(preferences: Wording['preferences']) {
    this.preferences = preferences
  }

  get language(): Language {
    return this.preferences.language
  }

  get rateUnit(): RateUnit {
    return this.preferences.rateUnit ?? 'Mbit/s'
  }

  has = (key: string): boolean => textOf(this.language, key) !== undefined

  /**
   * A text of the catalogue, with its slots filled. A slot is `{name}`, `{name:bytes}` for a `Quantity`, `{name:exact}`
   * for a number that is not rounded, or `{name:some.prefix}` for the text under that prefix that the value names.
   * Numbers are grouped, so pass ports, ids and lines as strings. `count` also chooses between "one | many".
   */
  t = (key: string, values: Values = {}): string => this.fill(key, values, 'number')

  problem = ({ code, values = {} }: Problem): string =>
    this.has(`problems.${code}`) ? this.fill(`problems.${code}`, values, 'exact') : code

  /** What to do about a problem, where there is something to say. */
  advice = ({ code, values = {} }: Problem): string | undefined =>
    this.has(`advice.${code}`) ? this.fill(`advice.${code}`, values, 'exact') : undefined

  explain = (problem: Problem): string => [this.problem(problem), this.advice(problem)].filter(Boolean).join(' ')

  quantity = (value: number, quantity: Quantity): string =>
    formatQuantity(value, quantity, this.language, this.rateUnit)
  number = (value: number, fractionDigits?: number): string => formatNumber(value, this.language, fractionDigits)
  percent = (fraction: number): string => formatPercent(fraction, this.language, 1)
  bytes = (bytes: number): string => this.quantity(bytes, 'bytes')
  rate = (bitsPerSecond: number): string => this.quantity(bitsPerSecond, 'rate')
  seconds = (seconds: number): string => this.quantity(seconds, 'seconds')
  /** For a chart's axis: the bare number in `rateUnit`. */
  inRateUnit = (bitsPerSecond: number): number => bitsPerSecond / rateUnits[this.rateUnit]

  private fill(key: string, values: Values, usualKind: string): string {
    const [one, many = one] = (textOf(this.language, key) ?? key).split(' | ')
    const text = typeof values.count === 'number' && this.isPlural(values.count) ? many : one
    return text.replace(/\{(\w+)(?::([\w.-]+))?\}/g, (slot, name: string, kind: string = usualKind) => {
      const value = values[name] ?? slot
      if (kind.includes('.')) return this.t(`${kind}.${value}`)
      if (typeof value === 'string') return value
      return kind === 'exact' ? value.toLocaleString(this.language, exactly) : this.quantity(value, kind as Quantity)
    })
  }

  /** French puts zero, and fractions below two, in the singular. */
  private isPlural(count: number): boolean {
    return this.language === 'fr' ? Math.abs(count) >= 2 : Math.abs(count) !== 1
  }
}

/** The command line's. */
export const english = new Wording({ language: 'en' })
