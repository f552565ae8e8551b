// Failures that this machine caused. The request is put back, and nothing is held against it or its host.
import type { Reply } from '#main/download/message.ts'
import type { Problem } from '#shared/problem.ts'
import type { Attempt } from '../attempt.ts'
import type { PoolRequest } from '../request.ts'
import type { Task } from '../task.ts'
import type { Middleware, PoolControls, Verdict } from './middleware.ts'

const maxRequeues = 20
const requeueMilliseconds = 50

/** Pauses the pool when a sink finds the disk full. */
export class DiskFull<Kind extends Task> implements Middleware<Kind> {
  private readonly pool: PoolControls<Kind>
  private readonly onDiskFull: (problem: Problem) => void

  constructor(pool: PoolControls<Kind>, onDiskFull: (problem: Problem) => void) {
    this.pool = pool
    this.onDiskFull = onDiskFull
  }

  onDone({ request }: Attempt<Kind>, { problem }: Reply): Verdict {
    if (problem?.code !== 'disk-full') return undefined
    this.pool.pause()
    this.onDiskFull(problem)
    this.pool.enqueue(request, true)
    return 'queued'
  }
}

/** Fits the workers to this machine's file descriptors, its line and its DNS. */
export class LocalLimits<Kind extends Task> implements Middleware<Kind> {
  private readonly pool: PoolControls<Kind>
  private readonly requeues = new WeakMap<PoolRequest<Kind>, number>()

  constructor(pool: PoolControls<Kind>) {
    const { workerSet, downloader } = pool
    this.pool = pool
    workerSet.mayLend = true
    downloader.line.onReading = (reading) => pool.guarded(() => workerSet.adapt(reading, downloader.line))
  }

  onDone({ request }: Attempt<Kind>, { problem, timings }: Reply): Verdict {
    if (!problem) return undefined
    if (problem.code === 'local-limit') this.useFewerDescriptors()
    else if (!this.wasStarved(problem, timings.start)) return undefined
    const requeues = this.requeues.get(request) ?? 0
    if (requeues >= maxRequeues) return undefined
    this.requeues.set(request, requeues + 1)
    this.pool.after(requeueMilliseconds, () => this.pool.enqueue(request, true))
    return 'queued'
  }

  /** It ran out of time among more downloads than the line has since proved to carry. */
  private wasStarved({ code }: Problem, start: number): boolean {
    return (code === 'deadline-passed' || code === 'read-timeout') && start < this.pool.workerSet.cutAt
  }

  /** A download takes a socket and a file, and the connections kept for later take the rest. */
  private useFewerDescriptors(): void {
    const { workerSet, downloader } = this.pool
    workerSet.size = Math.max(1, Math.min(workerSet.size, Math.floor(downloader.dialer.sockets.size / 3)))
    downloader.idle.lowerLimit(workerSet.size)
  }
}
