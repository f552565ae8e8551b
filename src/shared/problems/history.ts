import type { ProblemText } from '../problem.ts'

export const historyProblems = {} satisfies Record<string, ProblemText>
