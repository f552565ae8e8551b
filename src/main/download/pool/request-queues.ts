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

/** Holds each task, in the queue of its host, until it has a result. A pool and a cluster's coordinator empty them. */
export abstract class RequestQueues<Kind extends Task = Task, Host extends PoolHost<Kind> = PoolHost<Kind>> {
  /** By origin. */
  readonly hosts = new Map<string, Host>()
  /** Tasks without a result, announced ones included. */
  unfinished = 0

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
  }

  /** To be called after changing a host from outside. */
  abstract review(host: Host): void
  protected abstract createHost(origin: string): Host
  protected abstract onResult(task: Kind, result: TaskResult): void
}
