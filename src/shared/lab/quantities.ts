import type { Language } from '../language.ts'
import { formatBytes, formatNumber, formatRate, formatSeconds, type RateUnit } from '../units.ts'

export type Words = Record<Language, string>

/** What a number is. `rate` is in bit/s, and `percent` a fraction of 1. */
export type Quantity = 'number' | 'bytes' | 'seconds' | 'rate' | 'percent'

export function formatQuantity(value: number, quantity: Quantity, language: Language, unit?: RateUnit): string {
  if (quantity === 'bytes') return formatBytes(value, language)
  if (quantity === 'seconds') return formatSeconds(value, language)
  if (quantity === 'rate') return formatRate(value, language, unit)
  if (quantity === 'percent') return formatNumber(value * 100, language, 0) + (language === 'fr' ? '\u202f%' : '%')
  return formatNumber(value, language)
}
