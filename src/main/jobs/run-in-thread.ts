import { setTimeout as sleep } from 'node:timers/promises'
import { type ResourceLimits, Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Answer, JobSignal } from '#shared/contract.ts'
import { ProblemError, toProblem } from '#shared/problem.ts'
import type { Completion, RunningJob, Surroundings } from './job.ts'

export interface ThreadData {
  name: string
  input: unknown
  threadPath: string
  hasSystemProxy: boolean
  wantsProgress: boolean
  cancelFlag: Int32Array
  pulse?: Int32Array
}

export interface ParentSide {
  progress(progress: unknown): void
  finish(answer: Answer<Completion<unknown>>): void
  systemProxy(url: string): Promise<string>
}

export interface ThreadSide {
  cancel(): void
  signal(signal: JobSignal): void
}

const graceMilliseconds = 800

/**
 * The larger its limits, the more garbage V8 lets pile up: by default, several times what a crawl holds. A crawl's are
 * just enough for its most hosts, a million.
 */
const heapLimits = new Map<string, ResourceLimits>([
  ['crawler.crawl', { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1400 }],
])

interface ThreadOptions extends Surroundings {
  /** Once cancelled, the job is waited for however long it takes to stop. */
  patient?: boolean
}

export function runInThread(
  name: string,
  input: unknown,
  { threadPath, systemProxy, patient }: ThreadOptions,
  onProgress?: (progress: unknown) => void,
  pulse?: Int32Array,
): RunningJob<unknown> {
  const cancelFlag = new Int32Array(new SharedArrayBuffer(4))
  const workerData: ThreadData = {
    name,
    input,
    threadPath,
    cancelFlag,
    pulse,
    hasSystemProxy: !!systemProxy,
    wantsProgress: !!onProgress,
  }
  const worker = new Worker(threadPath, { workerData, resourceLimits: heapLimits.get(name) })
  const { promise, resolve, reject } = Promise.withResolvers<Completion<unknown>>()
  let deadline: NodeJS.Timeout | undefined

  const thread = createBirpc<ThreadSide, ParentSide>(
    {
      progress: (progress) => onProgress?.(progress),
      finish: (answer) => (answer.problem ? reject(ProblemError.from(answer.problem)) : resolve(answer.value)),
      systemProxy: async (url) => (await systemProxy?.(url)) ?? 'DIRECT',
    },
    {
      post: (data) => worker.postMessage(data),
      on: (listener) => worker.on('message', listener),
      eventNames: ['cancel', 'signal'],
    },
  )
  worker.on('error', (error: NodeJS.ErrnoException) =>
    reject(ProblemError.from(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? { code: 'out-of-memory' } : toProblem(error))),
  )
  worker.on('exit', () => reject(new ProblemError('unexpected', { detail: `the thread of ${name} ended early` })))

  return {
    // Waiting for the thread to end means that its files, locks and ports are free for the next job.
    completion: promise.finally(async () => {
      // One that is stuck in a system call, such as the look-up of a name, cannot end until that returns.
      await Promise.race([worker.terminate(), sleep(graceMilliseconds, undefined, { ref: false })])
      clearTimeout(deadline)
    }),
    cancel() {
      Atomics.store(cancelFlag, 0, 1)
      void thread.cancel()
      if (!patient) deadline ??= setTimeout(() => resolve({ cancelled: true }), graceMilliseconds).unref()
    },
    signal: (signal) => void thread.signal(signal),
  }
}
