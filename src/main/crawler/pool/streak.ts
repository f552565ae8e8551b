import type { Errand } from './errand.ts'
import type { Task } from './task.ts'

/** A host's failures since it last served anything. Times are in milliseconds. */
export class Streak<Kind extends Task> {
  /** When the first of these requests began. */
  readonly since: number
  /** Requests that were under way together make one round. */
  rounds = 0
  roundEndedAt = -Infinity
  /** The time between two requests. */
  rest = 0
  searches = 0
  hasRefusal = false
  /** A link has failed that is not known to be broken, so the host may be down. */
  isInDoubt = false
  /** The links that failed before any long rest, with when each request began. */
  readonly early: { errand: Errand<Kind>; start: number }[] = []
  /** What Retry-After has asked for in all. */
  askedSeconds = 0
  /** Rounds that asked for a wait too long to sit out. */
  longWaits = 0
  isLastRound = false
  /** The latest link to fail, and whether any was asked twice in a row. */
  latest: Errand<Kind> | undefined
  hasRepeated = false
  /** The links of the last round's sample that have failed. */
  sampled = 0

  constructor(since: number) {
    this.since = since
  }
}
