import type { Problem } from '#shared/problem.ts'

/** A host's failures since it last served anything. Times are in milliseconds. */
export class Streak {
  /** When the first of these requests began. */
  readonly since: number
  /** The cause of the latest. */
  problem: Problem | undefined
  /** Requests that were under way together make one round. */
  rounds = 0
  roundEndedAt = -Infinity
  /** The time between two requests. */
  rest = 0
  searches = 0
  hasRefusal = false
  hasError = false
  /** When it was first seen that other hosts answer while this one fails. */
  singledOutAt: number | undefined
  /** A link has failed that is not known to be broken, so the host may be down. */
  isInDoubt = false
  /** What Retry-After has asked for in all. */
  askedSeconds = 0
  /** Rounds that asked for a wait too long to sit out. */
  longWaits = 0
  /** The time between its requests, and how many more untried links it may draw. */
  lastRound: { rest: number; sample: number } | undefined
  /** Whether a link was asked twice in a row. */
  hasRepeated = false

  constructor(since: number) {
    this.since = since
  }
}
