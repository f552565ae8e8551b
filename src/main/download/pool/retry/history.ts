// What the retry policy remembers of a link, of a host, and of a host's present trouble. Times are in milliseconds.
import type { Problem } from '#shared/problem.ts'

/** A link's failed attempts. */
export class LinkHistory {
  /** When the first began, and its host's connections then. */
  readonly firstStart: number
  readonly firstLevel: number
  /** The cause of the latest. */
  problem: Problem
  /** Those that may have been the link's own fault, when the latest of them ended, and when it may be tried again. */
  failures = 0
  failedAt = -Infinity
  dueAt = 0
  /** How many times it was told when to come back. */
  waits = 0
  /** It ends with its latest cause when its turn comes. */
  isLost = false

  constructor(problem: Problem, start: number, level: number) {
    this.problem = problem
    this.firstStart = start
    this.firstLevel = level
  }
}

/** What a host has served. */
export class HostHistory {
  served = 0
  /** When the attempts for the first and the latest of those links began. */
  firstStart: number | undefined
  latestStart: number | undefined
  /** The most connections at which it has served one. */
  highestLevel = 0
  /** It has served a link that had failed, so a failure here says little about its link. */
  isFlaky = false
  /** Failures in a row that cost it no rest, because broken links have explained as many before. */
  tolerance = 0
  /** For how many rounds its next streak asks for the same link. */
  roundsOnOneLink = 0

  onServed(start: number, level: number): void {
    this.served++
    this.firstStart ??= start
    this.latestStart = Math.max(this.latestStart ?? start, start)
    this.highestLevel = Math.max(this.highestLevel, level)
  }

  /** It has served an attempt that began after this link's first failed one. */
  hasPassedOver(link: LinkHistory | undefined): boolean {
    return (link?.firstStart ?? Infinity) <= (this.latestStart ?? -Infinity)
  }

  /** Others were served meanwhile, by a host that is not known to fail good links, and that was not full. */
  blames(link: LinkHistory | undefined): boolean {
    return this.hasPassedOver(link) && !this.isFlaky && (link?.firstLevel ?? 0) <= this.highestLevel
  }
}

/** A host's failures since it last served anything. */
export class FailureStreak {
  /** When the first of these attempts began. */
  readonly since: number
  /** The cause of the latest. */
  problem: Problem | undefined
  hasRefusal = false
  hasError = false
  /** A link has failed that is not known to be broken, so the host may be down. */
  isInDoubt = false
  /** When it was first seen that other hosts answer while this one fails. */
  singledOutAt: number | undefined

  /** Attempts that were under way together make one round. */
  rounds = 0
  roundEndedAt = -Infinity
  /** What Retry-After has asked for in all, and the rounds in which it asked for too long a wait to sit out. */
  askedSeconds = 0
  longWaits = 0

  /** The time between two attempts. */
  rest = 0
  /** How many times the host's queue has gone on from elsewhere. */
  searches = 0
  /** Whether a link was asked twice in a row. */
  hasRepeated = false
  /** The time between its attempts, and how many more untried links it may draw. */
  lastRound: { rest: number; sample: number } | undefined

  constructor(since: number) {
    this.since = since
  }
}
