import type { Run } from '#shared/lab/run.ts'
import type { SweepData } from './settings.ts'

/** Where its summary finds no knee, release 0.1.0 gives the last step as one. */
export default function upgrade({ rows, knee }: SweepData & Run): Partial<SweepData> {
  return { knee: knee === rows.at(-1)?.workers ? null : knee }
}
