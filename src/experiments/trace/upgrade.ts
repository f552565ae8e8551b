import { sum } from '#main/lab/session/statistics.ts'
import { expectedOf } from '#main/lab/testbed-targets.ts'
import type { Run } from '#shared/lab/run.ts'
import type { TraceData } from './settings.ts'

/** Release 0.1.0 kept no true values. */
export default function upgrade({ truth, url, rows, seconds }: TraceData & Run): Partial<TraceData> {
  return {
    rows: rows.map((row, index) => {
      // The downloads follow one another up to the end of the run.
      const start = seconds - sum(rows.slice(index).map((later) => later.seconds))
      return { ...row, expected: truth && expectedOf(truth, url, start, row.bytes) }
    }),
  }
}
