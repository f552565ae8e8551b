import type { ProblemText } from '../problem.ts'

export const clusterProblems = {} satisfies Record<string, ProblemText>
