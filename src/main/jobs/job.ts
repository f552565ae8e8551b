import type * as z from 'zod'
import type { JobSignal } from '#shared/contract.ts'
import type { InputOf, JobSpec, ProgressOf, ResultOf } from '#shared/operations.ts'
import { validate } from '#shared/validate.ts'

/** What a front knows about the machine and hands down to every job. */
export interface Surroundings {
  /** The built `thread.js`. Only an entry point knows where it is. */
  threadPath: string
  /** The system's proxies for a URL, as a PAC answer ("PROXY host:3128; DIRECT"). Only the desktop has it. */
  systemProxy?: (url: string) => Promise<string>
}

export interface Completion<Result> {
  /** Absent where a cancelled job did not stop in time and was ended. */
  result?: Result
  cancelled: boolean
}

export interface RunningJob<Result> {
  /** Rejects with a `ProblemError`. */
  completion: Promise<Completion<Result>>
  /** Asks the job to stop, and ends its thread if it has not within a second. */
  cancel(): void
  signal(signal: JobSignal): void
}

export interface JobContext<Progress> extends Surroundings {
  /** Aborted on Cancel. The job may then return what it has so far. */
  signal: AbortSignal
  /** The same, for a loop that never yields to the event loop. */
  isCancelled(): boolean
  /** In seconds, from any origin, for an engine that has no clock of its own. */
  now(): number
  /** Offers a whole snapshot, the latest replacing the rest. `snapshot` is called at most ten times a second. */
  report(snapshot: () => Progress): void
  onSignal(listener: (signal: JobSignal) => void): void
  /** Set where the job that spawned this one watches it: a shared counter, odd during a call that may never return. */
  pulse?: Int32Array
  /** Runs another job in a thread of its own, which is cancelled with this one and when this one ends. */
  spawn<Spec extends JobSpec>(
    spec: Spec,
    input: InputOf<Spec>,
    onProgress?: (progress: ProgressOf<Spec>) => void,
    pulse?: Int32Array,
  ): RunningJob<ResultOf<Spec>>
}

/** Validates its input, then does the work. */
export type Job<Progress = unknown, Result = unknown> = (
  input: unknown,
  context: JobContext<Progress>,
) => Promise<Result>

export function implementJob<Schema extends z.ZodType, Progress, Result>(
  spec: JobSpec<Schema, Progress, Result>,
  run: (input: z.output<Schema>, context: JobContext<Progress>) => Result | Promise<Result>,
): Job<Progress, Result> {
  return async (input, context) => run(validate(spec.input, input), context)
}
