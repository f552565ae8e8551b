import type { Downloader } from '#main/download/downloader.ts'
import type { Head, Reply, Sink } from '#main/download/message.ts'
import type { Scheduler } from '#main/download/scheduling/scheduler.ts'
import type { Problem } from '#shared/problem.ts'
import type { PoolHost } from '../pool-host.ts'
import type { PoolRequest } from '../request.ts'
import type { RequestQueues } from '../request-queues.ts'
import type { Task } from '../task.ts'
import type { WorkerSet } from '../worker-set.ts'

/** One sending of a request, on one worker. */
export interface Attempt<Kind extends Task = Task> {
  readonly request: PoolRequest<Kind>
  readonly host: PoolHost<Kind>
  /** The host's connections as it began, its own included. */
  readonly level: number
  /** The answer's body was wanted, even if no sink could be opened for it. */
  readonly isAccepted: boolean
}

/** A problem ends the request, `queued` says that it waits in a queue, and nothing leaves it to the next middleware. */
export type Verdict = Problem | 'queued' | undefined

/**
 * One policy around the pool. Its hooks are called in this order for each attempt, so again after a redirect or a
 * retry. They run for every file of a crawl: keep them synchronous, and allocate only where there is something to do.
 */
export interface Middleware<Kind extends Task = Task> {
  /** The request is next in its host's queue, and may be given headers. Whoever keeps it there must hold up the host. */
  onRequest?(request: PoolRequest<Kind>, host: PoolHost<Kind>): Verdict
  /** A sink takes the body, whatever the status, in place of the task's own. */
  onHead?(attempt: Attempt<Kind>, head: Head): Sink | undefined
  /** The last moment to change the host, or the reply's problem, before the worker is freed. */
  onReply?(attempt: Attempt<Kind>, reply: Reply): void
  /** The body has been written, or the attempt has failed. With no verdict, the request ends as the reply says. */
  onDone?(attempt: Attempt<Kind>, reply: Reply): Verdict
}

/** What a middleware may use of its pool. */
export interface PoolControls<Kind extends Task = Task> extends RequestQueues<Kind> {
  readonly downloader: Downloader
  readonly scheduler: Scheduler<PoolHost<Kind>>
  readonly workerSet: WorkerSet
  pause(): void
  after(milliseconds: number, action: () => void): void
}
