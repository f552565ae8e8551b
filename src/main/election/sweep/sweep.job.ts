import { availableParallelism } from 'node:os'
import type { RunningJob } from '#main/jobs/job.ts'
import { estimateBytes, maxRunBytes } from '#shared/election/limits.ts'
import { sweepJob } from '#shared/election/sweep.ts'
import { implementGuardedJob } from '../guard.ts'
import { progressReader } from './rows.ts'
import { SharedTallies } from './shared-tallies.ts'
import { loadPlan, sweepShareJob } from './sweep-share.job.ts'
import { workOn } from './work.ts'

/** A sweep shorter than this would be over before another thread had started. */
const aloneMilliseconds = 100
const reportMilliseconds = 100

export default implementGuardedJob(
  sweepJob,
  ({ algorithms }) => algorithms,
  async (sweep, context) => {
    const startedAt = performance.now()
    const plan = await loadPlan(sweep, context.pulse)
    const tallies = new SharedTallies(plan.batches.length)
    const readProgress = progressReader(plan, tallies)

    const heaviest = Math.max(...plan.cells.map(({ scenario }) => estimateBytes(scenario)))
    const maxThreads = Math.min(availableParallelism(), Math.floor(maxRunBytes / heaviest))
    let helpers: RunningJob<null>[] | undefined
    workOn(plan, tallies, () => {
      if (!helpers && performance.now() - startedAt > aloneMilliseconds) {
        const length = Math.min(maxThreads - 1, tallies.unclaimed)
        helpers = Array.from({ length }, () => context.spawn(sweepShareJob, { sweep, memory: tallies.memory }))
      }
      context.report(readProgress)
      return context.isCancelled()
    })

    // A thread that is still starting has nothing left to do.
    if (readProgress().fraction < 1) {
      const reporting = setInterval(() => context.report(readProgress), reportMilliseconds)
      await Promise.all((helpers ?? []).map(({ completion }) => completion)).finally(() => clearInterval(reporting))
    }
    const { rows, fraction } = readProgress()
    const seconds = (performance.now() - startedAt) / 1000
    return { rows, seed: sweep.seed, sweep, complete: fraction === 1, seconds, threads: 1 + (helpers?.length ?? 0) }
  },
)
