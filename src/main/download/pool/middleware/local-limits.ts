// Failures that this machine caused. The request is put back, and nothing is held against it or its host.
import type { PoolOptions } from '../options.ts'
import type { PoolRequest } from '../request.ts'
import type { Task } from '../task.ts'
import type { Middleware, PoolControls } from './middleware.ts'

const maxRequeues = 20
const requeueMilliseconds = 50

/** Pauses the pool when a sink finds the disk full. */
export function diskFull<Kind extends Task>(pool: PoolControls<Kind>, options: PoolOptions<Kind>): Middleware<Kind> {
  return {
    onDone({ request }, { problem }) {
      if (problem?.code !== 'disk-full' || !options.onDiskFull) return undefined
      pool.pause()
      options.onDiskFull(problem)
      pool.enqueue(request, true)
      return 'queued'
    },
  }
}

/** Fits the workers to this machine's file descriptors, its line and its DNS. */
export function localLimits<Kind extends Task>(pool: PoolControls<Kind>, options: PoolOptions<Kind>): Middleware<Kind> {
  if (options.retries === 'off') return {}
  const { workerSet, downloader } = pool
  const requeues = new WeakMap<PoolRequest<Kind>, number>()
  workerSet.mayLend = true
  downloader.bandwidth.onReading = (reading) => pool.guarded(() => workerSet.adapt(reading, downloader.bandwidth))
  return {
    onDone({ request }, { problem, timings }) {
      const isTimeout = problem?.code === 'deadline-passed' || problem?.code === 'read-timeout'
      // It ran out of time among more downloads than the line has since proved to carry.
      const wasStarved = isTimeout && timings.start < workerSet.cutAt
      if (problem?.code === 'local-limit') {
        // A download takes a socket and a file, and the connections kept for later take the rest.
        workerSet.size = Math.max(1, Math.min(workerSet.size, Math.floor(downloader.dialer.sockets.size / 3)))
        downloader.idle.lowerLimit(workerSet.size)
      } else if (!wasStarved) return undefined
      const count = requeues.get(request) ?? 0
      if (count >= maxRequeues) return undefined
      requeues.set(request, count + 1)
      pool.after(requeueMilliseconds, () => pool.enqueue(request, true))
      return 'queued'
    },
  }
}
