import type { Run } from '#shared/lab/run.ts'
import { runFinding } from './findings.ts'
import type { ParallelData } from './settings.ts'

/** In release 0.1.0, the summary opens with a line for each row, which does not say that the row was stopped. */
export default function upgrade({ rows, links, summary }: ParallelData & Run): Partial<ParallelData & Run> {
  return {
    summary: summary.map((line, index) => (line.code === 'parallel-run' ? runFinding(rows[index], links) : line)),
  }
}
