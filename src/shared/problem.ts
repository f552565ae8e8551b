import type problems from './texts/en/problems.json'

export type ProblemCode = keyof typeof problems
export type ProblemValues = Record<string, string | number>

/** What went wrong, as data: each front words it in its user's language. */
export interface Problem {
  code: ProblemCode
  values?: ProblemValues
}

export class ProblemError extends Error {
  readonly problem: Problem

  constructor(code: ProblemCode, values?: ProblemValues) {
    super(values ? `${code} ${JSON.stringify(values)}` : code)
    this.problem = { code, values }
  }

  static from({ code, values }: Problem): ProblemError {
    return new ProblemError(code, values)
  }
}

const fileProblems = new Map<unknown, ProblemCode>([
  ['ENOENT', 'file-not-found'],
  ['EACCES', 'file-forbidden'],
  ['EPERM', 'file-forbidden'],
  ['EROFS', 'file-forbidden'],
  ['EBUSY', 'file-in-use'],
  ['EISDIR', 'file-is-folder'],
  ['ENOTDIR', 'folder-is-file'],
  ['EEXIST', 'folder-is-file'],
  ['ENAMETOOLONG', 'path-too-long'],
])

/** Any thrown value as a problem, so that no stack trace reaches a user. */
export function toProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem
  const { code, path, message, syscall } = Object(error) as Record<string, unknown>
  // Windows says EPERM of a rename over a file that a spreadsheet holds open.
  const fileProblem = fileProblems.get(code === 'EPERM' && syscall === 'rename' ? 'EBUSY' : code)
  if (fileProblem && typeof path === 'string') return { code: fileProblem, values: { path } }
  if (code === 'ENOSPC') return { code: 'no-space-left' }
  return { code: 'unexpected', values: { detail: String(message ?? error) } }
}
