// How long a failing host is waited for, and how long it rests meanwhile. Times are in milliseconds.
import { type Failure, isUnreachable } from './failure.ts'
import type { FailureStreak } from './history.ts'

/**
 * How long a host may serve nothing for each of the `retries`, so 135, 75 and 12 s by default. The first outlasts a
 * restart or a lost line of two minutes, the second a one-minute quota, and the third is for a host that has never
 * taken a connection.
 */
export const timeLimits = { outage: 45_000, usual: 25_000, neverReached: 4000 }
/** Rests double from the first to the longest. They start short where the next link may well be served. */
export const rests = { firstAmongLinks: 20, first: 250, longest: 15_000, amongUnserved: 1000 }

export const doubling = (first: number, times: number): number => Math.min(rests.longest, first * 2 ** times)

/** For each of the `retries`. The line is in doubt while no other host is known to have answered since. */
export function timeLimitOf(failure: Failure, streak: FailureStreak, isLineInDoubt: boolean): number {
  const { history, rules } = failure.host
  if (!isUnreachable(failure)) return history.served > 0 && streak.isInDoubt ? timeLimits.outage : timeLimits.usual
  if (history.served > 0 || isLineInDoubt) return timeLimits.outage
  const wasReached = rules || streak.hasRefusal
  return wasReached ? timeLimits.usual : timeLimits.neverReached
}
