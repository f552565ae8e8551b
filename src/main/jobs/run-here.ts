import type { JobSignal } from '#shared/contract.ts'
import type { JobSpec } from '#shared/operations.ts'
import type { Job, JobContext, RunningJob, Surroundings } from './job.ts'
import { runInThread } from './run-in-thread.ts'

const reportMilliseconds = 100

export interface RunOptions<Progress> extends Surroundings {
  onProgress?: (progress: Progress) => void
  /** Set by another thread to cancel. */
  cancelFlag?: Int32Array
  pulse?: Int32Array
}

/** Calls `send` at most ten times a second; the last snapshot offered is never lost. */
function throttle<Progress>(send?: (progress: Progress) => void): {
  offer(snapshot: () => Progress): void
  stop(): void
} {
  let sentAt = -Infinity
  let waiting: (() => Progress) | undefined
  let timer: NodeJS.Timeout | undefined
  const flush = (): void => {
    clearTimeout(timer)
    timer = undefined
    sentAt = performance.now()
    if (waiting) send?.(waiting())
    waiting = undefined
  }
  return {
    offer(snapshot) {
      if (!send) return
      waiting = snapshot
      const wait = sentAt + reportMilliseconds - performance.now()
      if (wait <= 0) flush()
      else timer ??= setTimeout(flush, wait)
    },
    stop() {
      clearTimeout(timer)
      send = undefined
    },
  }
}

/** Runs a job on the calling thread: a worker thread's, or that of a command, which has nothing else to do. */
export function runHere<Progress, Result>(
  job: Job<Progress, Result>,
  input: unknown,
  { onProgress, cancelFlag, pulse, ...surroundings }: RunOptions<Progress>,
): RunningJob<Result> {
  const abort = new AbortController()
  const reports = throttle(onProgress)
  const listeners: ((signal: JobSignal) => void)[] = []
  const children = new Set<RunningJob<unknown>>()
  const cancelChildren = (): void => children.forEach((child) => child.cancel())
  const isCancelled = (): boolean =>
    abort.signal.aborted || (cancelFlag !== undefined && Atomics.load(cancelFlag, 0) === 1)

  const spawn = (
    spec: JobSpec,
    childInput: unknown,
    onChildProgress?: (progress: unknown) => void,
    childPulse?: Int32Array,
  ): RunningJob<unknown> => {
    const child = runInThread(spec.name, childInput, surroundings, onChildProgress, childPulse)
    children.add(child)
    const forget = (): boolean => children.delete(child)
    child.completion.then(forget, forget)
    if (isCancelled()) child.cancel()
    return child
  }
  const context: JobContext<Progress> = {
    ...surroundings,
    signal: abort.signal,
    isCancelled,
    now: () => performance.now() / 1000,
    pulse,
    report: reports.offer,
    onSignal: (listener) => void listeners.push(listener),
    spawn: spawn as JobContext<Progress>['spawn'],
  }
  const completion = job(input, context)
    .then(
      (result) => ({ result, cancelled: isCancelled() }),
      (error: unknown) => (isCancelled() ? { cancelled: true } : Promise.reject(error)),
    )
    .finally(() => {
      reports.stop()
      cancelChildren()
    })
  return {
    completion,
    cancel() {
      abort.abort()
      cancelChildren()
    },
    signal: (signal) => listeners.forEach((listener) => listener(signal)),
  }
}
