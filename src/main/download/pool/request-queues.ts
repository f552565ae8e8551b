import { type Problem, ProblemError } from '#shared/problem.ts'
import type { Reply } from '../message.ts'
import { detached } from '../target.ts'
import type { PoolHost } from './pool-host.ts'
import { PoolRequest } from './request.ts'
import type { Task, TaskResult } from './task.ts'

const maxHosts = 1_000_000

/** Stands for the reply to a request that was not sent from here. */
export function unsent(): Reply {
  const now = performance.now()
  return { bytes: 0, timings: { start: now, resolved: now, connected: now, secured: now, firstByte: now, end: now } }
}

/** Holds each task in its host's queue until it has a result: all that a local pool and a cluster's have in common. */
export abstract class RequestQueues<Kind extends Task = Task, Host extends PoolHost<Kind> = PoolHost<Kind>> {
  /** By origin. */
  readonly hosts = new Map<string, Host>()
  /** Tasks without a result, announced ones included. */
  unfinished = 0
  isPaused = false
  isClosed = false
  private drained: PromiseWithResolvers<void> | undefined
  private crash: { error: unknown } | undefined

  add(task: Kind, onResult?: (result: TaskResult) => void): void {
    const request = new PoolRequest(task, task)
    request.onResult = onResult
    this.unfinished++
    this.enqueue(request, !!task.isPage)
  }

  /** Announces tasks that `refill` will hand over when their turn comes. `Infinity` makes an endless list. */
  expect(origin: string, count: number): void {
    const host = this.hostAt(origin)
    this.unfinished += count
    host.queue.expected += count
    this.review(host)
  }

  hostAt(origin: string): Host {
    let host = this.hosts.get(origin)
    if (host) return host
    if (this.hosts.size >= maxHosts) throw new ProblemError('too-many-hosts', { limit: maxHosts })
    host = this.createHost(detached(origin))
    this.hosts.set(host.origin, host)
    return host
  }

  enqueue(request: PoolRequest<Kind>, isUrgent: boolean): void {
    const host = this.hostAt(request.origin)
    host.queue.put(request, isUrgent)
    this.review(host)
  }

  /** Gives its result to a request that is in no queue. */
  finish(request: PoolRequest<Kind>, problem: Problem | undefined, reply: Reply = unsent()): void {
    const result = request.result(problem, reply)
    if (request.task) {
      this.unfinished--
      this.onResult(request.task, result)
    }
    request.onResult?.(result)
    if (this.unfinished > 0) return
    this.drained?.resolve()
    this.drained = undefined
  }

  /** Resolves once every task has its result or the pool is closed. Rejects with whatever a callback threw. */
  async drain(): Promise<void> {
    if (this.unfinished > 0 && !this.isClosed) await (this.drained ??= Promise.withResolvers()).promise
    if (this.crash) throw this.crash.error
  }

  close(): void {
    this.isClosed = true
    this.drained?.resolve()
  }

  /** Acts, then sends what may go. The library that called back would swallow an exception, and the job would hang. */
  guarded(action: () => unknown): void {
    if (this.isClosed) return
    try {
      action()
      this.pump()
    } catch (error) {
      this.fail(error)
    }
  }

  protected fail(error: unknown): void {
    this.crash ??= { error }
    this.close()
  }

  /** To be called after changing a host from outside. */
  abstract review(host: Host): void
  protected abstract pump(): void
  protected abstract createHost(origin: string): Host
  protected abstract onResult(task: Kind, result: TaskResult): void
}
