import type { Call } from './call.ts'
import type { Job } from './jobs/job.ts'
import type { Kept } from './kept/kept-store.ts'

/** The operations whose names start with one prefix. Each is loaded when first used, to keep start-up short. */
export interface Area {
  // A job's progress and result types are checked by `implementJob`, against its spec.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  jobs?: Record<string, () => Promise<{ default: Job<any, unknown> }>>
  calls?: () => Promise<{ default: Call[] }>
  kept?: Record<string, () => Promise<{ default: Kept }>>
}
