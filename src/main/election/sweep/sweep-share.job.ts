import * as z from 'zod'
import { type Sweep, sweepSchema } from '#shared/election/sweep.ts'
import { defineJob } from '#shared/operations.ts'
import { implementGuardedJob } from '../guard.ts'
import { loadAlgorithm } from '../load-algorithm.ts'
import { type Plan, planSweep } from './plan.ts'
import { SharedTallies } from './shared-tallies.ts'
import { workOn } from './work.ts'

/** One more thread's share of a sweep. Its results go into the shared memory. */
export const sweepShareJob = defineJob<never, null>()(
  'election.sweep-share',
  z.strictObject({
    sweep: sweepSchema,
    memory: z.custom<SharedArrayBuffer>((value) => value instanceof SharedArrayBuffer),
  }),
)

export async function loadPlan(sweep: Sweep, pulse: Int32Array | undefined): Promise<Plan> {
  const algorithms = []
  for (const choice of sweep.algorithms) algorithms.push(await loadAlgorithm(choice, pulse))
  return planSweep(sweep, algorithms)
}

export default implementGuardedJob(
  sweepShareJob,
  ({ sweep }) => sweep.algorithms,
  async ({ sweep, memory }, context) => {
    const plan = await loadPlan(sweep, context.pulse)
    workOn(plan, new SharedTallies(plan.batches.length, memory), context.isCancelled)
    return null
  },
)
