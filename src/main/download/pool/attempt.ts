import { causeOfStatus } from '../causes.ts'
import { discardSink, type Head, headerOf, type Receiver, type Reply, type Sink } from '../message.ts'
import type { Attempt, Middleware, PoolControls } from './middleware/middleware.ts'
import type { PoolOptions } from './options.ts'
import type { PoolHost } from './pool-host.ts'
import type { PoolRequest } from './request.ts'
import type { Task } from './task.ts'

interface Pool<Kind extends Task> extends PoolControls<Kind> {
  readonly options: PoolOptions<Kind>
  readonly middleware: Required<Middleware<Kind>>
}

/** Takes the downloader's answer back to the middleware, the scheduler and the pool's caller. */
export class RunningAttempt<Kind extends Task> implements Attempt<Kind>, Receiver {
  readonly request: PoolRequest<Kind>
  readonly host: PoolHost<Kind>
  readonly level: number
  isAccepted = false
  private readonly pool: Pool<Kind>
  private worker: number
  private sink: Sink | undefined

  constructor(pool: Pool<Kind>, request: PoolRequest<Kind>, host: PoolHost<Kind>, worker: number) {
    this.request = request
    this.host = host
    this.level = host.active
    this.pool = pool
    this.worker = worker
  }

  /** An attempt that waits for the DNS lends its worker meanwhile, so that dead names delay no other. */
  onSlowLookup(): () => Promise<void> {
    const { pool } = this
    if (!pool.workerSet.mayLend) return async () => {}
    pool.guarded(() => pool.workerSet.release(this.worker))
    return async () => {
      this.worker = await new Promise<number>((resolve) => pool.guarded(() => pool.workerSet.whenFree(resolve)))
    }
  }

  onHead(head: Head): Sink | undefined {
    const { pool, request, host } = this
    this.sink = pool.middleware.onHead(this, head)
    if (!this.sink && !isSuccess(head)) return undefined
    this.isAccepted = true
    host.receiving++
    if (!request.task) return this.sink
    const { limit } = host
    pool.scheduler.policy.onAccepted?.(host, this.level)
    if (host.limit !== limit) pool.review(host)
    const { status, headers, isPublic } = head
    const response = { status, headers, isPublic, finalUrl: request.url }
    return (this.sink ??= pool.options.openSink?.(request.task, response) ?? discardSink)
  }

  onBytes(count: number): void {
    if (!this.sink) return
    this.host.bytes += count
    if (this.request.task) this.pool.options.onBytes?.(this.request.task, count)
  }

  onReply(reply: Reply): void {
    this.pool.guarded(() => this.end(reply))
  }

  /** Frees the worker at once, though the body may still be on its way to the disk. */
  private end(reply: Reply): void {
    const { pool, request, host, worker, isAccepted } = this
    const { head, timings } = reply
    if (isAccepted) host.receiving--
    else if (head) reply.problem ??= causeOfStatus(head.status)
    pool.middleware.onReply(this, reply)

    const isWhole = isAccepted && !reply.problem
    if (isWhole && request.task) pool.scheduler.measure(host, timings.end - timings.start, reply.bytes)
    pool.workerSet.release(worker)
    host.recount(timings.end)
    pool.scheduler.end(host, timings.end)
    if (request.task) pool.options.onReply?.(request.task, worker, reply, host.origin)

    const written = isWhole ? this.sink?.written : undefined
    if (!written) return this.conclude(reply)
    void written.then((problem) => pool.guarded(() => this.conclude(problem ? { ...reply, problem } : reply)))
  }

  private conclude(reply: Reply): void {
    const verdict = this.pool.middleware.onDone(this, reply) ?? reply.problem
    if (verdict !== 'queued') this.pool.finish(this.request, verdict, reply)
  }
}

/** Whether a whole file follows. Some servers answer unasked with a range that covers it all. */
export function isSuccess(head: Head): boolean {
  if (head.status !== 206) return head.status === 200 || head.status === 201 || head.status === 203
  const range = /^bytes 0-(\d+)\/(\d+)$/i.exec(headerOf(head, 'content-range') ?? '')
  return range !== null && Number(range[1]) + 1 === Number(range[2])
}
