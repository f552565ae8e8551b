// The entry point of every worker thread: it runs the one job that it is given.
import { enableCompileCache } from 'node:module'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { toProblem } from '#shared/problem.ts'
import type { RunningJob } from './job.ts'
import { loadJob } from './registry.ts'
import { runHere } from './run-here.ts'
import type { ParentSide, ThreadData, ThreadSide } from './run-in-thread.ts'

const { name, input, threadPath, cancelFlag, pulse, hasSystemProxy, wantsProgress } = workerData as ThreadData
const port = parentPort as MessagePort

// Each thread must ask for it, and the sandbox and undici are much code.
enableCompileCache()

const started: Promise<RunningJob<unknown>> = loadJob(name).then((job) =>
  runHere(job, input, {
    threadPath,
    cancelFlag,
    pulse,
    systemProxy: hasSystemProxy ? (url) => parent.systemProxy(url) : undefined,
    onProgress: wantsProgress ? (progress) => void parent.progress(progress) : undefined,
  }),
)
const parent = createBirpc<ParentSide, ThreadSide>(
  {
    cancel: async () => (await started).cancel(),
    signal: async (signal) => (await started).signal(signal),
  },
  {
    post: (data) => port.postMessage(data),
    on: (listener) => port.on('message', listener),
    eventNames: ['progress', 'finish'],
  },
)

started
  .then((job) => job.completion)
  .then(
    (value) => parent.finish({ value }),
    (error: unknown) => parent.finish({ problem: toProblem(error) }),
  )
