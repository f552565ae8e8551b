import type { Language } from './language.ts'

/** The handout's "Mbit" is 2²⁰ bits, while line speeds count in 10⁶. */
export const rateUnits = { 'Mbit/s': 1e6, 'Mibit/s': 2 ** 20 } as const
export type RateUnit = keyof typeof rateUnits

const formats = new Map<string, Intl.NumberFormat>()

/** At least three significant digits, and every digit of the whole part. */
export function formatNumber(value: number, language: Language = 'en', fractionDigits?: number): string {
  const magnitude = Math.abs(value)
  const digits =
    fractionDigits ?? (magnitude === 0 ? 0 : Math.min(6, Math.max(0, 2 - Math.floor(Math.log10(magnitude)))))
  const key = language + digits
  let format = formats.get(key)
  if (!format) formats.set(key, (format = new Intl.NumberFormat(language, { maximumFractionDigits: digits })))
  return format.format(value)
}

const withUnit = (value: number, unit: string, language: Language): string =>
  `${formatNumber(value, language)}\u00a0${unit}`

export function formatBytes(bytes: number, language: Language = 'en'): string {
  const power = bytes < 1 ? 0 : Math.min(4, Math.floor(Math.log10(bytes * 1.0005) / 3))
  return withUnit(bytes / 1000 ** power, ['', 'K', 'M', 'G', 'T'][power] + (language === 'fr' ? 'o' : 'B'), language)
}

export function formatRate(bitsPerSecond: number, language: Language = 'en', unit: RateUnit = 'Mbit/s'): string {
  return withUnit(bitsPerSecond / rateUnits[unit], unit, language)
}

export function formatSeconds(seconds: number, language: Language = 'en'): string {
  if (seconds < 1) return withUnit(seconds * 1000, 'ms', language)
  if (seconds < 120) return withUnit(seconds, 's', language)
  const whole = Math.round(seconds)
  if (whole < 3600) return `${Math.floor(whole / 60)}\u00a0min ${whole % 60}\u00a0s`
  return `${Math.floor(whole / 3600)}\u00a0h ${Math.floor((whole % 3600) / 60)}\u00a0min`
}

export function formatPercent(fraction: number, language: Language, fractionDigits: number): string {
  return formatNumber(fraction * 100, language, fractionDigits) + (language === 'fr' ? '\u00a0%' : '%')
}

/** What a number is. `rate` is in bit/s, and `percent` a fraction of 1. */
export type Quantity = 'number' | 'bytes' | 'seconds' | 'rate' | 'percent'

export function formatQuantity(value: number, quantity: Quantity, language: Language, unit?: RateUnit): string {
  if (quantity === 'bytes') return formatBytes(value, language)
  if (quantity === 'seconds') return formatSeconds(value, language)
  if (quantity === 'rate') return formatRate(value, language, unit)
  return quantity === 'percent' ? formatPercent(value, language, 0) : formatNumber(value, language)
}
