import type { SchedulerName } from '#shared/crawler/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type { ProblemCode } from '#shared/problem.ts'
import type { Head, Reply, Sink } from '../message.ts'
import type { Policy } from '../scheduling/policies.ts'
import type { NetworkSettings } from '../settings.ts'

/** One URL to fetch. Add whatever else you want back: the pool never copies or changes a task. */
export interface Task {
  /** As `toLink` gives it. Credentials in it are sent to its own host only. */
  url: string
  referer?: string
  /** Stands in for credentials in the URL. */
  authorization?: string
  /** It was found on a public site, and may not lead to a private address. */
  publicOnly?: boolean
  /** A page: it may come compressed, and goes ahead of its host's files. */
  isPage?: boolean
  /** A robots.txt that the caller reads for itself, which no robots.txt may hold up. */
  isRobots?: boolean
}

/** How a task ended. `head`, `bytes` and `timings` are those of its last request. */
export interface Outcome extends Reply {
  /** `skipped` is by choice: robots.txt, a filter. */
  status: 'saved' | 'failed' | 'skipped'
  /** Where redirects led, or would have. Without credentials. */
  finalUrl: string
  /** When its first request began. */
  startedAt: number
  /** Redirects and retries included; 0 where it was never sent. */
  requests: number
}

const skipping = new Set<ProblemCode>([
  'robots-disallowed',
  'robots-tag',
  'redirect-outside',
  'filtered-type',
  'filtered-small',
  'filtered-large',
])

export const statusOf = (problem: Problem | undefined): Outcome['status'] =>
  !problem ? 'saved' : skipping.has(problem.code) ? 'skipped' : 'failed'

/** The answer that a sink is opened for. */
export interface Response extends Head {
  finalUrl: string
}

/**
 * Further tries after a passing failure. With `off`, for measuring, every failure is final and leaves no trace: no
 * back-off, no host given up, no yielding to this machine's limits. With `remote`, the pool yields to this machine's
 * limits, and leaves the servers' failures to its caller.
 */
export type Retries = number | 'off' | 'remote'

/** A move in a host's waiting links, seen as a ring: turn round, or go to that fraction of them. */
export type Jump = 'back' | number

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
  network?: NetworkSettings
  /** Closes the pool. */
  signal?: AbortSignal

  /** Where the body of a successful answer goes; by default, nowhere. Called again on a retry. */
  openSink?: (task: Kind, response: Response) => Sink
  /** Gives the next few of the tasks announced with `expect`, once the host has no other, or after a jump. */
  refill?: (origin: string, jump?: Jump) => Kind[]

  /** A request begins or ends on a worker, numbered from 0. A task makes one more for each redirect and retry. */
  onStart?: (task: Kind, worker: number, origin: string) => void
  onReply?: (task: Kind, worker: number, reply: Reply, origin: string) => void
  /** Bytes of a file as they arrive, never those of an error page or a redirect. */
  onBytes?: (task: Kind, count: number, origin: string) => void
  /** Once for each task, unless the pool is closed first. */
  onOutcome?: (task: Kind, outcome: Outcome) => void
  /** A sink found the disk full. The pool has put the task back and paused itself. */
  onDiskFull?: (problem: Problem) => void
}
