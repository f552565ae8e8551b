import * as z from 'zod'
import { implementJob } from '#main/jobs/job.ts'
import { type Sweep, sweepSchema } from '#shared/election/sweep.ts'
import { defineJob } from '#shared/operations.ts'
import { guarded, loadAlgorithm } from '../load-algorithm.ts'
import { Ledger } from './ledger.ts'
import { type Plan, planSweep } from './plan.ts'
import { workOn } from './work.ts'

/** One more thread's share of a sweep. Its results go into the shared memory. */
export const sweepShareJob = defineJob<never, null>()(
  'election.sweep-share',
  z.strictObject({
    sweep: sweepSchema,
    memory: z.custom<SharedArrayBuffer>((value) => value instanceof SharedArrayBuffer),
  }),
)

export async function loadPlan(sweep: Sweep): Promise<Plan> {
  const algorithms = []
  for (const choice of sweep.algorithms) algorithms.push(await loadAlgorithm(choice))
  return planSweep(sweep, algorithms)
}

export default guarded(
  sweepShareJob,
  implementJob(sweepShareJob, async ({ sweep, memory }, context) => {
    const plan = await loadPlan(sweep)
    workOn(plan, new Ledger(plan.batches.length, memory), context.isCancelled)
    return null
  }),
)
