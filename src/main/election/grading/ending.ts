import type { RunResult } from '#shared/election/run.ts'
import { type FileGrade, growthSizes, runsPerSize } from '#shared/election/verifier/grade.ts'
import type { Counterexample } from '#shared/election/verifier/verify.ts'

/** An announcement takes a few turns of the ring, and a run is given steps for hundreds. */
const outlivesElection = ({ leaders, steps }: RunResult): boolean => leaders.length > 0 && leaders[0].step < steps / 2

/** A run that is out of steps and has no leader yet may only be slow, unless the verifier has found a loop. */
export function endingOf(runs: RunResult[], counterexamples: Counterexample[]): Pick<FileGrade, 'ends' | 'unended'> {
  const cut = runs.filter(({ ending }) => ending !== 'finished')
  const unended = cut.length > 0 ? { size: cut[0].size, steps: cut[0].steps, runs: cut.length } : null
  if (cut.some(outlivesElection) || counterexamples.some(({ kind }) => kind === 'loop')) return { ends: false, unended }
  return { ends: !unended && runs.length === growthSizes.length * runsPerSize ? true : null, unended }
}
