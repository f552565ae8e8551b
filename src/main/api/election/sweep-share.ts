import * as z from 'zod'
import { type Sweep, sweepSchema } from '../../../shared/election/sweep.ts'
import { defineJob } from '../../../shared/operations.ts'
import { Ledger } from '../../election/sweep/ledger.ts'
import { type Plan, planSweep } from '../../election/sweep/plan.ts'
import { workOn } from '../../election/sweep/work.ts'
import { implementJob } from '../jobs/job.ts'
import { guarded, loadAlgorithm } from '../verifier/load-algorithm.ts'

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
