import * as z from 'zod'
import type { Job, JobContext } from '#main/jobs/job.ts'
import { defineJob, type InputOf, type JobSpec, type ProgressOf, type ResultOf } from '#shared/operations.ts'
import { ProblemError } from '#shared/problem.ts'

/** The sandbox stops loops by itself, but not one long call of a built-in function. Ending its thread does. */
const stuckSeconds = 5
const looksPerSecond = 4

/** Runs the job of that name in a thread whose pulse its parent watches. */
export const watchedJob = defineJob<unknown, unknown>()(
  'verifier.watched',
  z.object({ name: z.string(), input: z.unknown(), pulse: z.instanceof(Int32Array) }),
)

/** Odd while this thread is inside a student's code. Only a watched thread has one. */
let threadPulse: Int32Array | undefined

export function setPulse(pulse: Int32Array): void {
  threadPulse = pulse
}

class Unwatched extends Error {
  readonly file: string

  constructor(file: string) {
    super(`${file} was loaded by a job that is not guarded`)
    this.file = file
  }
}

export function claimPulse(file: string): Int32Array {
  if (!threadPulse) throw new Unwatched(file)
  return threadPulse
}

/** Runs a job that loads `file` in another thread, and ends it if one call into the file lasts too long. */
export async function runWatched<Spec extends JobSpec>(
  context: JobContext<never>,
  { spec, input, file }: { spec: Spec; input: InputOf<Spec>; file: string },
  onProgress?: (progress: ProgressOf<Spec>) => void,
): Promise<ResultOf<Spec>> {
  const pulse = new Int32Array(new SharedArrayBuffer(4))
  const child = context.spawn<JobSpec>(watchedJob, { name: spec.name, input, pulse }, onProgress)
  context.onSignal(child.signal)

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

  const { result } = await child.outcome.finally(() => clearInterval(watch))
  if (isStuck()) throw new ProblemError('algorithm-endless', { where: file })
  if (result === undefined) throw new ProblemError('job-cancelled')
  return result
}

/** Wraps a job that may load a student's file: when it does, it starts again in a watched thread. */
export function guarded<Progress, Result>(
  spec: JobSpec<z.ZodType, Progress, Result>,
  job: Job<Progress, Result>,
): Job<Progress, Result> {
  return async (input, context) => {
    try {
      return await job(input, context)
    } catch (error) {
      if (!(error instanceof Unwatched)) throw error
      return runWatched(context, { spec, input, file: error.file }, (progress) => context.report(() => progress))
    }
  }
}
