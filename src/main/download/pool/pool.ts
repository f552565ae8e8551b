import { Downloader } from '../downloader.ts'
import { policies } from '../scheduling/policies.ts'
import { Scheduler } from '../scheduling/scheduler.ts'
import { Timers } from '../timers.ts'
import { RunningAttempt } from './attempt.ts'
import { chainOf } from './middleware/chain.ts'
import type { Middleware } from './middleware/middleware.ts'
import type { PoolOptions } from './options.ts'
import { PoolHost } from './pool-host.ts'
import { PoolRequest } from './request.ts'
import { RequestQueues } from './request-queues.ts'
import type { Task, TaskResult } from './task.ts'
import { WorkerSet } from './worker-set.ts'

/** Requests ended unsent before the event loop gets a turn. */
const maxStepsAtOnce = 2000

/**
 * The worker pool of every crawl and experiment. It moves requests from the host that the scheduler chooses to the
 * downloader, and leaves what becomes of them to its middleware. It must be closed.
 */
export class WorkerPool<Kind extends Task = Task> extends RequestQueues<Kind> {
  readonly options: PoolOptions<Kind>
  readonly downloader: Downloader
  readonly scheduler: Scheduler<PoolHost<Kind>>
  readonly workerSet: WorkerSet
  readonly middleware: Required<Middleware<Kind>>
  private readonly timers = new Timers()
  private readonly fetches = new Set<() => void>()
  private wakeAt = Infinity
  private isPumpDue = false
  private readonly onAbort = (): void => this.close()

  constructor(options: PoolOptions<Kind>) {
    super()
    const { workers, scheduler, network = {}, signal } = options
    this.options = options
    this.downloader = new Downloader(network, Math.max(256, 2 * workers))
    this.scheduler = new Scheduler(typeof scheduler === 'string' ? policies[scheduler](workers) : scheduler)
    this.workerSet = new WorkerSet(workers)
    this.middleware = chainOf(this, options)
    if (signal?.aborted) this.close()
    else signal?.addEventListener('abort', this.onAbort)
  }

  /** Requests under way. */
  get active(): number {
    return this.workerSet.busy
  }

  /** The most that there may be, which falls if this machine or its line cannot keep up. */
  get workers(): number {
    return this.workerSet.limit
  }

  set workers(count: number) {
    this.workerSet.size = count
  }

  /** Adds a task and gives its result, or nothing if the pool closes first. */
  fetch(task: Kind): Promise<TaskResult | undefined> {
    return new Promise((resolve) => {
      if (this.isClosed) return resolve(undefined)
      const settle = (result?: TaskResult): void => {
        this.fetches.delete(settle)
        resolve(result)
      }
      this.fetches.add(settle)
      this.add(task, settle)
    })
  }

  review(host: PoolHost<Kind>): void {
    const now = performance.now()
    host.recount(now)
    this.scheduler.review(host, now)
    if (this.isPumpDue || this.active >= this.workers) return
    // Waiting for the caller to add the rest lets the scheduler choose among them all.
    this.isPumpDue = true
    queueMicrotask(() => this.guarded(() => (this.isPumpDue = false)))
  }

  pause(): void {
    this.isPaused = true
    this.downloader.pause()
  }

  resume(): void {
    this.isPaused = false
    this.downloader.resume()
    this.guarded(() => {})
  }

  /** Ends every request at once. */
  override close(): void {
    super.close()
    this.options.signal?.removeEventListener('abort', this.onAbort)
    this.downloader.close()
    this.timers.clear()
    this.fetches.forEach((settle) => settle())
  }

  after(milliseconds: number, action: () => void): void {
    this.timers.after(milliseconds, () => this.guarded(action))
  }

  protected createHost(origin: string): PoolHost<Kind> {
    const { perHost, isPolite } = this.options
    const host = new PoolHost<Kind>(origin, typeof perHost === 'number' ? perHost : perHost(origin))
    host.isPolite = isPolite?.(origin) ?? true
    this.scheduler.policy.onNewHost?.(host)
    return host
  }

  protected onResult(task: Kind, result: TaskResult): void {
    this.options.onResult?.(task, result)
  }

  protected pump(): void {
    for (let steps = 0; this.active < this.workers && !this.isPaused && !this.isClosed; steps++) {
      if (this.workerSet.serveWaiting()) continue
      const now = performance.now()
      const host = this.scheduler.choose(now)
      if (!host) return this.wake(this.scheduler.wakeAt, now)
      if (steps === maxStepsAtOnce) return this.wake(now, now)
      this.serve(host, now)
    }
  }

  private wake(time: number, now: number): void {
    if (time >= this.wakeAt) return
    this.wakeAt = time
    this.after(time - now, () => (this.wakeAt = Infinity))
  }

  private serve(host: PoolHost<Kind>, now: number): void {
    const { queue } = host
    const request = queue.next
    if (!request) {
      for (const task of queue.draw(host.origin, this.options.refill)) queue.put(new PoolRequest(task, task), true)
      return
    }
    request.headers = undefined
    const verdict = host.obstacleTo(request, now) ?? this.middleware.onRequest(request, host)
    if (verdict === 'queued') return
    queue.take()
    if (!verdict) return this.start(request, host, now)
    host.recount(now)
    this.scheduler.review(host, now)
    this.finish(request, verdict)
  }

  private start(request: PoolRequest<Kind>, host: PoolHost<Kind>, now: number): void {
    const worker = this.workerSet.take()
    host.onSent(now)
    host.recount(now)
    this.scheduler.begin(host, now)
    request.attempts++
    request.startedAt ??= now
    this.downloader.start(request, new RunningAttempt(this, request, host, worker))
    if (request.task) this.options.onStart?.(request.task, worker, host.origin)
  }
}
