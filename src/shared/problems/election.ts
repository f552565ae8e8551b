import type { ProblemText } from '../problem.ts'

export const electionProblems = {} satisfies Record<string, ProblemText>
