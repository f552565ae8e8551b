import type { Language } from '#shared/language.ts'
import type { Problem } from '#shared/problem.ts'
import { fillTemplate } from '#shared/word-problem.ts'
import { Wording } from '#shared/wording.ts'
import { type GradeRow, growthSizes, runsPerSize } from './grade.ts'
import { describeCounterexample, describeLimit } from './wording.ts'

export function describeError(problem: Problem, language: Language): string {
  return [new Wording({ language }).problem(problem), new Wording({ language }).advice(problem)]
    .filter(Boolean)
    .join(' ')
}

const unendedOpenings = {
  all: { en: 'No run ends', fr: 'Aucune exécution ne se termine' },
  some: { en: 'Some runs do not end', fr: 'Certaines exécutions ne se terminent pas' },
  unknown: { en: 'The messages could not be counted', fr: 'Les messages n’ont pas pu être comptés' },
}
const unendedText = {
  en: '{opening}: on {size} processes, messages were still in flight after {steps} steps in {runs} of {total} runs.',
  fr: '{opening} : sur {size} processus, des messages circulaient encore après {steps} étapes dans {runs} cas sur {total}.',
}

export function describeUnended({ ends, unended }: GradeRow, language: Language): string | undefined {
  if (!unended) return undefined
  const isAll = unended.runs === runsPerSize && unended.size === growthSizes[0]
  const opening = unendedOpenings[ends !== false ? 'unknown' : isAll ? 'all' : 'some'][language]
  return fillTemplate(unendedText[language], { ...unended, opening, total: runsPerSize }, language)
}

/** A sentence for each violation, for runs that do not end, and for the first size that was left undecided. */
export function describeFindings(row: GradeRow, language: Language): string[] {
  const { counterexamples, sizes } = row
  const undecided = sizes.flatMap(({ size, limit }) => (limit ? [`n=${size}. ${describeLimit(limit, language)}`] : []))
  const violations = counterexamples.map((found) => describeCounterexample(found, language))
  return [...violations, describeUnended(row, language), undecided[0]].filter((text) => text !== undefined)
}
