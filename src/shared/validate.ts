import type * as z from 'zod'
import { type Problem, type ProblemCode, ProblemError, type ProblemValues } from './problem.ts'

/** Reports a coded problem from inside `superRefine` or `transform`. */
export function reject(context: z.RefinementCtx, code: ProblemCode, values?: ProblemValues, field?: string): void {
  context.addIssue({ code: 'custom', path: field ? [field] : [], params: { problem: { code, values } } })
}

function problemOf(issue: z.core.$ZodIssue, parents: PropertyKey[] = []): Problem {
  const path = [...parents, ...issue.path]
  const field = path.filter((key) => typeof key === 'string').join('.') || 'input'
  switch (issue.code) {
    case 'custom':
      return (issue.params?.problem as Problem | undefined) ?? { code: 'input-invalid', values: { field } }
    case 'too_small': {
      const numeric = issue.inclusive ? 'input-too-small' : 'input-not-above'
      return { code: isLength(issue) ? 'input-too-short' : numeric, values: { field, limit: Number(issue.minimum) } }
    }
    case 'too_big':
      return {
        code: isLength(issue) ? 'input-too-long' : 'input-too-big',
        values: { field, limit: Number(issue.maximum) },
      }
    case 'invalid_value':
      return { code: 'input-not-an-option', values: { field, options: issue.values.join(', ') } }
    case 'invalid_type':
      if (issue.expected === 'int') return { code: 'input-not-whole', values: { field } }
      if (issue.expected === 'number') return { code: 'input-not-a-number', values: { field } }
      return { code: 'input-wrong-type', values: { field, expected: issue.expected } }
    case 'unrecognized_keys':
      return { code: 'input-unknown-field', values: { field: issue.keys[0] } }
    case 'invalid_union': {
      // The branch that the value went deepest into is the one that its author meant.
      const closest = issue.errors.map(([first]) => first).sort((a, b) => depth(b) - depth(a))[0]
      return closest ? problemOf(closest, path) : { code: 'input-invalid', values: { field } }
    }
    default:
      return { code: 'input-invalid', values: { field } }
  }
}

const isLength = ({ origin }: { origin: string }): boolean => origin === 'string' || origin === 'array'
const depth = (issue: z.core.$ZodIssue): number => issue.path.length * 2 + Number(issue.code !== 'invalid_type')

/** The first thing wrong with a value, or nothing. Forms use it to speak before the user submits. */
export function findProblem(schema: z.ZodType, value: unknown): Problem | undefined {
  const { error } = schema.safeParse(value)
  return error && problemOf(error.issues[0])
}

export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value)
  if (!parsed.success) throw ProblemError.from(problemOf(parsed.error.issues[0]))
  return parsed.data
}
