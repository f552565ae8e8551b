// How long a failing host is waited for, and how it is asked meanwhile. Times are in milliseconds.
import type { Lane } from './lane.ts'
import type { Streak } from './streak.ts'
import type { Task } from './task.ts'

/**
 * For each of the `retries`, so 135, 75 and 12 s by default. The first outlasts a restart or a lost line of two minutes,
 * the second a one-minute quota, and the third is for a host that has never taken a connection.
 */
export const patience = { outage: 45_000, usual: 25_000, neverReached: 4000 }
/** Rests double from the first to the longest. They start short where the next link may well be served. */
export const rests = { firstAmongLinks: 20, first: 250, longest: 15_000, amongUnserved: 1000 }
/** A last round asks for every untried link if they are `few`, and else for a sample. */
const samples = { few: 64, served: 32, neverServed: 16 }

export const doubling = (first: number, times: number): number => Math.min(rests.longest, first * 2 ** times)

/** For each of the `retries`. The line is in doubt while no other host is known to have answered since. */
export function patienceOf<Kind extends Task>(
  lane: Lane<Kind>,
  streak: Streak,
  isUnreachable: boolean,
  isLineInDoubt: boolean,
): number {
  if (lane.served > 0) return streak.isInDoubt || isUnreachable ? patience.outage : patience.usual
  if (!isUnreachable) return patience.usual
  if (isLineInDoubt) return patience.outage
  return lane.rules || streak.hasRefusal ? patience.usual : patience.neverReached
}

/**
 * Broken links may use up a limit on the rate, and leave nothing for a good one. So after refusals the last round goes at
 * half the mean rate at which the host has served, which its limit is known to allow.
 */
export function beginLastRound<Kind extends Task>(
  lane: Lane<Kind>,
  streak: Streak,
  retries: number,
  now: number,
): void {
  const { queue, served, servingSince = streak.since } = lane
  const isAlive = served > 0 || (streak.hasRefusal && streak.hasError)
  const safeRest = streak.hasRefusal ? Math.min(rests.longest, (2 * (now - servingSince)) / served) : 0
  const isFew = queue.untried <= samples.few
  const rest = isAlive ? Math.max(rests.first, safeRest) : rests.amongUnserved
  streak.lastRound = {
    // With no retries, the user has asked not to wait.
    rest: retries > 0 ? rest : rests.first,
    sample: isFew ? samples.few : isAlive ? samples.served : samples.neverServed,
  }
  // A long list may have grown since the search tried its end.
  if (queue.expected > 0) streak.searches = 0
  if (isFew || isAlive) queue.recallDeferred()
}
