import { onTestFinished, vi } from 'vitest'
import { type Handler, picture } from '#main/download/test-support/servers.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { threadPath } from '#test-support/built.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { startRedis } from '#test-support/redis.ts'
import workerJob from '../worker/worker.job.ts'

export const until = <Value>(check: () => Value | Promise<Value>, timeout = 20_000) =>
  vi.waitUntil(check, { timeout, interval: 10 })

export const slowly =
  (milliseconds: number): Handler =>
  (_, response) =>
    setTimeout(() => response.end(picture), milliseconds)

/** A server that lasts as long as the current test. */
export async function redisForTest(flags?: (port: number) => string[]) {
  const redis = await startRedis(flags)
  onTestFinished(redis.stop)
  return redis
}

/** A worker on this thread, once it is ready. */
export async function startWorker(queue: string, name: string, settings = {}) {
  const input = { queue, name, out: scratchFolder(), ...settings }
  const ready = Promise.withResolvers()
  const job = runHere(workerJob, input, { threadPath, onProgress: ready.resolve })
  const leave = async () => (job.cancel(), (await job.completion).result!)
  await Promise.race([ready.promise, job.completion])
  onTestFinished(async () => void (await leave()))
  return { name, out: input.out, leave }
}

export async function startCluster(size: number, settings = {}) {
  const redis = await redisForTest()
  const names = Array.from({ length: size }, (_, index) => `w${index + 1}`)
  const workers = await Promise.all(names.map((name) => startWorker(redis.address, name, settings)))
  return { redis, queue: redis.address, workers }
}
