import type { Problem } from '#shared/problem.ts'
import type { Wording } from '#shared/wording.ts'
import { type GradeRow, growthSizes, labelOf, runsPerSize, standingOf } from './grade.ts'
import { describeCounterexample, describeLimit, lineOfProblem } from './verify-view.ts'

export function describeUnended({ ends, unended }: GradeRow, { t }: Wording): string | undefined {
  if (!unended) return undefined
  const isAll = unended.runs === runsPerSize && unended.size === growthSizes[0]
  const opening = ends !== false ? 'unknown' : isAll ? 'all' : 'some'
  return t('grading.unended.sentence', { ...unended, opening, total: runsPerSize })
}

/** A sentence for each violation, for runs that do not end, and for the first size that was left undecided. */
export function describeFindings(row: GradeRow, words: Wording): string[] {
  const { counterexamples, sizes } = row
  const undecided = sizes.flatMap(({ size, limit }) => (limit ? [`n=${size}. ${describeLimit(limit, words)}`] : []))
  const violations = counterexamples.map((found) => describeCounterexample(found, words))
  return [...violations, describeUnended(row, words), undecided[0]].filter((text) => text !== undefined)
}

/** What goes under the table. */
export function gradeNotes(rows: readonly GradeRow[], words: Wording): string[] {
  return rows.flatMap((row) => {
    if (row.problem) return standingOf(row) === 'error' ? words.explain(row.problem) : []
    return describeFindings(row, words).map((finding) =>
      words.t('grading.fileFinding', { file: labelOf(row), finding }),
    )
  })
}

function errorText(problem: Problem, { t }: Wording): string {
  const line = lineOfProblem(problem)
  if (line) return t('grading.errorAt', { line: String(line) })
  if (problem.code.startsWith('grade-')) return t('grading.nothingToGrade')
  return t(problem.code.startsWith('archive-') ? 'grading.unopened' : 'grading.error')
}

/** A row in a few words. */
export function findingText(row: GradeRow, words: Wording): string {
  const standing = standingOf(row)
  const kinds = row.counterexamples.map(({ kind }) => words.t(`grading.kinds.${kind}`))
  if (kinds.length > 0) return kinds.join(', ')
  return standing === 'error' && row.problem ? errorText(row.problem, words) : words.t(`grading.standings.${standing}`)
}
