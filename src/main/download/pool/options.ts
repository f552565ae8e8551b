import type { SchedulerName } from '#shared/crawler/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type { Reply, Sink } from '../message.ts'
import type { Policy } from '../scheduling/scheduler.ts'
import type { NetworkSettings } from '../settings.ts'
import type { Middleware, PoolControls } from './middleware/middleware.ts'
import type { Retries } from './retry/retry-policy.ts'
import type { Refill, Response, Task, TaskResult } from './task.ts'

export interface PoolOptions<Kind extends Task = Task> {
  /** Requests under way at once, in all. */
  workers: number
  perHost: number | ((origin: string) => number)
  scheduler: SchedulerName | Policy
  retries: Retries
  /** Whether to follow a host's robots.txt, Crawl-delay and Retry-After. By default, always. */
  isPolite?: (origin: string) => boolean
  /** Asked before a redirect is followed. A refusal skips the task as `redirect-outside`. */
  mayFollow?: (task: Kind, url: string) => boolean
  /** More middleware, which is asked before the standard. */
  middleware?: (pool: PoolControls<Kind>) => Middleware<Kind>[]
  network?: NetworkSettings
  /** Closes the pool. */
  signal?: AbortSignal

  /** Where the body of a successful answer goes; by default, nowhere. Called again on a retry. */
  openSink?: (task: Kind, response: Response) => Sink
  refill?: Refill<Kind>

  /** An attempt begins or ends on a worker, numbered from 0. A task makes one more for each redirect and retry. */
  onStart?: (task: Kind, worker: number, origin: string) => void
  onReply?: (task: Kind, worker: number, reply: Reply, origin: string) => void
  /** Bytes of a file as they arrive, never those of an error page or a redirect. */
  onBytes?: (task: Kind, count: number) => void
  /** Once for each task, unless the pool is closed first. */
  onResult?: (task: Kind, result: TaskResult) => void
  /** A sink found the disk full. The pool has put the task back and paused itself. */
  onDiskFull?: (problem: Problem) => void
}
