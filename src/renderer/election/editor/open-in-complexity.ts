import { router } from '#renderer/shell/frame/router.ts'
import { requireIdle, startJob } from '#renderer/shell/jobs.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { randomSeed } from '#shared/election/scenario.ts'
import { type SweepInput, sweepJob } from '#shared/election/sweep.ts'
import { defaultRivals } from '../common/lessons.ts'

/** Counts an algorithm's messages beside a few built-in ones, on rings small enough for the sandbox to be quick. */
export async function openInComplexity(algorithm: AlgorithmChoice): Promise<void> {
  const sweep: SweepInput = {
    algorithms: [algorithm, ...defaultRivals],
    sizes: [4, 8, 16, 32, 64],
    runs: 10,
    seed: randomSeed(),
  }
  requireIdle(sweepJob)
  void startJob(sweepJob, sweep)
  await router.push('/election/complexity')
}
