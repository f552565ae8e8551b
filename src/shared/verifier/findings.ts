import type { Language } from '../language.ts'
import type { Problem } from '../problem.ts'
import { wordAdvice, wordProblem } from '../word-problem.ts'
import type { GradeRow } from './grade.ts'
import { describeCounterexample, describeLimit } from './wording.ts'

export function describeError(problem: Problem, language: Language): string {
  return [wordProblem(problem, language), wordAdvice(problem, language)].filter(Boolean).join(' ')
}

/** A sentence for each violation, and for the first size that was left undecided. */
export function describeFindings({ counterexamples, sizes }: GradeRow, language: Language): string[] {
  const undecided = sizes.flatMap(({ size, limit }) => (limit ? [`n=${size}. ${describeLimit(limit, language)}`] : []))
  return [...counterexamples.map((found) => describeCounterexample(found, language)), ...undecided.slice(0, 1)]
}
