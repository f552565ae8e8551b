import type { ProblemText } from '../problem.ts'

export const labProblems = {} satisfies Record<string, ProblemText>
