import type { ProblemText } from '../problem.ts'

export const crawlerProblems = {} satisfies Record<string, ProblemText>
