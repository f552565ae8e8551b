import type { Problem } from '../../../shared/problem.ts'

/** A schema names a field by its key; a form, by its label. `scale` is what the form divides the value by. */
export function withFieldLabel(problem: Problem | undefined, label: string, scale = 1): Problem | undefined {
  if (problem?.values?.field === undefined) return problem
  const { limit } = problem.values
  return {
    ...problem,
    values: { ...problem.values, field: label, ...(typeof limit === 'number' && { limit: limit / scale }) },
  }
}
