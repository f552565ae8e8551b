import { clusterProblems } from './cluster.ts'
import { contentProblems } from './content.ts'
import { crawlerProblems } from './crawler.ts'
import { downloadProblems } from './download.ts'
import { editorProblems } from './editor.ts'
import { electionProblems } from './election.ts'
import { generalProblems } from './general.ts'
import { historyProblems } from './history.ts'
import { labProblems } from './lab.ts'
import { listProblems } from './lists.ts'
import { verifierProblems } from './verifier.ts'

export const problemTexts = {
  ...generalProblems,
  ...electionProblems,
  ...verifierProblems,
  ...editorProblems,
  ...crawlerProblems,
  ...downloadProblems,
  ...contentProblems,
  ...listProblems,
  ...labProblems,
  ...clusterProblems,
  ...historyProblems,
}

export type ProblemCode = keyof typeof problemTexts
