import type * as z from 'zod'
import type { Job, JobContext } from '#main/jobs/job.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import type { InputOf, JobSpec, ProgressOf, ResultOf } from '#shared/operations.ts'
import { ProblemError } from '#shared/problem.ts'
import { validate } from '#shared/validate.ts'

/** The sandbox stops loops by itself, but not one long call of a built-in function. Ending its thread does. */
const stuckSeconds = 5
const looksPerSecond = 4

/** Runs a job that loads `file` in another thread, and ends it if one call into the file lasts too long. */
export async function runWatched<Spec extends JobSpec>(
  context: JobContext<never>,
  { spec, input, file }: { spec: Spec; input: InputOf<Spec>; file: string },
  onProgress?: (progress: ProgressOf<Spec>) => void,
): Promise<ResultOf<Spec>> {
  const pulse = new Int32Array(new SharedArrayBuffer(4))
  const child = context.spawn(spec, input, onProgress, pulse)

  // Looks are counted, not timed, so that a laptop's sleep does not pass for a stuck call.
  let lastBeat = 0
  let stuckLooks = 0
  const isStuck = (): boolean => stuckLooks >= stuckSeconds * looksPerSecond
  const watch = setInterval(() => {
    if (isStuck() || context.isCancelled()) return child.cancel()
    const beat = Atomics.load(pulse, 0)
    stuckLooks = beat === lastBeat && beat % 2 !== 0 ? stuckLooks + 1 : 0
    lastBeat = beat
  }, 1000 / looksPerSecond)

  const { result } = await child.completion.finally(() => clearInterval(watch))
  if (isStuck()) throw new ProblemError('algorithm-endless', { where: file })
  if (result === undefined) throw new ProblemError('job-cancelled')
  return result
}

/** `implementJob` for a job that runs algorithms. If one of them is a student's file, it runs in a watched thread. */
export function implementGuardedJob<Schema extends z.ZodType, Progress, Result>(
  spec: JobSpec<Schema, Progress, Result>,
  algorithmsOf: (input: z.output<Schema>) => AlgorithmChoice[],
  run: (input: z.output<Schema>, context: JobContext<Progress>) => Promise<Result>,
): Job<Progress, Result> {
  return async (given, context) => {
    const input = validate(spec.input, given)
    const files = algorithmsOf(input).flatMap((choice) => (typeof choice === 'string' ? [] : choice.name))
    if (files.length === 0 || context.pulse) return run(input, context)
    // The files of a sweep share one pulse, so any of them may be the one that is stuck.
    const watched = { spec, input: given as z.input<Schema>, file: files.join(', ') }
    return runWatched(context, watched, (progress) => context.report(() => progress))
  }
}
