import type { Language } from './language.ts'
import type { ProblemValues } from './problem.ts'

/** Three decimals, or as many as keep a tiny limit from reading as 0. */
const digits = { maximumFractionDigits: 3, maximumSignificantDigits: 1, roundingPriority: 'morePrecision' } as const

/** Fills `{name}` slots. Numbers are grouped for the language, so pass ports, ids and lines as strings. */
export function fillTemplate(template: string, values: ProblemValues | undefined, language: Language): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => {
    const value = values?.[name] ?? slot
    return typeof value === 'number' ? value.toLocaleString(language, digits) : value
  })
}
