import type { Ranked } from './heap.ts'

/** What is known of one host. Times are in milliseconds. */
export class Host implements Ranked {
  readonly origin: string
  /** The most connections that the user, or a Crawl-delay, allows. */
  cap: number
  /** The most that the scheduler allows now, if that is fewer. */
  limit = Infinity
  active = 0
  /** Requests not yet begun. */
  queued = 0
  /** While set, nothing begins here. */
  isBlocked = false
  /** The end of the wait that the host asked for. */
  notBefore = 0
  /** When its next task is due, all waits considered. */
  readyAt = 0

  done = 0
  refusals = 0
  bytes = 0
  /** Moving means over recent downloads; 0 before the first. */
  meanMilliseconds = 0
  meanBytes = 0
  /** The time with a download under way, up to `busySince`. */
  busyMilliseconds = 0
  busySince = 0

  /** Whether refusals set `limit`. */
  isLearned = false
  /** Answers to see before a learned limit is tried higher. */
  answersBeforeRaise = 0
  /** The time that its queue needs on one connection, as last estimated. */
  work = 0

  rank = 0
  turn = 0
  slot = 0

  constructor(origin: string, cap: number) {
    this.origin = origin
    this.cap = cap
  }

  get allowed(): number {
    return Math.min(this.cap, this.limit)
  }
}
