import type { ProblemText } from '../problem.ts'

export const verifierProblems = {} satisfies Record<string, ProblemText>
