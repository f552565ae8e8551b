import type { Problem } from '#shared/problem.ts'

/** A schema names a field by its key; a form, by its label. `scale` is what the form divides the value by. */
export function withFieldLabel(problem: Problem | undefined, label: string, scale = 1): Problem | undefined {
  if (problem?.values?.field === undefined) return problem
  const { limit } = problem.values
  const scaled = typeof limit === 'number' && { limit: Number((limit / scale).toPrecision(12)) }
  return { ...problem, values: { ...problem.values, field: label, ...scaled } }
}

/** By the schema's key, such as `crash.time`. */
export type FieldLabels = Record<string, string | { label: string; scale: number }>

/** The same, for a problem that may concern any field of a form. */
export function withFieldLabels(problem: Problem | undefined, labels: FieldLabels): Problem | undefined {
  const key = String(problem?.values?.field)
  if (!Object.hasOwn(labels, key)) return problem
  const field = labels[key]
  return typeof field === 'string' ? withFieldLabel(problem, field) : withFieldLabel(problem, field.label, field.scale)
}
