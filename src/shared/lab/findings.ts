import type { Language } from '../language.ts'
import type { ProblemValues } from '../problem.ts'
import type { RateUnit } from '../units.ts'
import { findingTexts } from './finding-texts.ts'
import { type Label, labels } from './labels.ts'
import { formatQuantity, type Quantity } from './quantities.ts'

/** One sentence of a summary or a note, as data: each front words it in its user's language. */
export interface Finding {
  code: keyof typeof findingTexts
  values?: ProblemValues
}

export function wordFinding({ code, values }: Finding, language: Language, unit?: RateUnit): string {
  return findingTexts[code][language].replace(/\{(\w+)(?::(\w+))?\}/g, (slot, name: string, kind = 'number') => {
    const value = values?.[name] ?? slot
    if (kind === 'label') return labels[value as Label][language]
    return typeof value === 'number' ? formatQuantity(value, kind as Quantity, language, unit) : value
  })
}
