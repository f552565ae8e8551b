import type { GradeRow } from './grade.ts'

export const standings = ['holds', 'violated', 'endless', 'unknown', 'error', 'ungraded'] as const
export type Standing = (typeof standings)[number]

/** A row in one word. Only `holds` is correct. */
export function standingOf({ problem, safety, liveness, ends }: GradeRow): Standing {
  if (problem) return problem.code === 'grade-cancelled' ? 'ungraded' : 'error'
  if (safety === 'violated' || liveness === 'violated') return 'violated'
  if (ends === false) return 'endless'
  return safety === 'holds' && liveness === 'holds' ? 'holds' : 'unknown'
}

export const countOf = (rows: readonly GradeRow[], standing: Standing): number =>
  rows.filter((row) => standingOf(row) === standing).length

export const labelOf = ({ label, file }: GradeRow): string => label ?? file
