import type { Language } from './language.ts'
import type { Problem, ProblemText, ProblemValues } from './problem.ts'
import { problemTexts } from './problems/index.ts'

/** Three decimals, or as many as keep a tiny limit from reading as 0. */
const digits = { maximumFractionDigits: 3, maximumSignificantDigits: 1, roundingPriority: 'morePrecision' } as const

/** Fills `{name}` slots. Numbers are grouped for the language, so pass ports, ids and lines as strings. */
export function fillTemplate(template: string, values: ProblemValues | undefined, language: Language): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => {
    const value = values?.[name] ?? slot
    return typeof value === 'number' ? value.toLocaleString(language, digits) : value
  })
}

const textOf = ({ code }: Problem): ProblemText => problemTexts[code] ?? { en: code, fr: code }

export function wordProblem(problem: Problem, language: Language): string {
  return fillTemplate(textOf(problem)[language], problem.values, language)
}

export function wordAdvice(problem: Problem, language: Language): string | undefined {
  const { advice } = textOf(problem)
  return advice && fillTemplate(advice[language], problem.values, language)
}
