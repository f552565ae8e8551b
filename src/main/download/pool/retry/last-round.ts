// Before a host is given up, its links get one more chance, slowly enough for any limit on the rate.
import { hostOf } from '#main/download/target.ts'
import { rests } from './backoff.ts'
import type { CountedFailure } from './failure.ts'

/** A last round asks for every untried link if they are `few`, and else for a sample. */
const samples = { few: 64, served: 32, neverServed: 16 }

/**
 * Broken links may use up a limit on the rate, and leave nothing for a good one. So after refusals the last round goes at
 * half the mean rate at which the host has served, which its limit is known to allow.
 */
export function beginLastRound({ host: { queue, history }, streak, retries, now }: CountedFailure): void {
  const { served, firstStart = streak.since } = history
  const isAlive = served > 0 || (streak.hasRefusal && streak.hasError)
  const safeRest = streak.hasRefusal ? Math.min(rests.longest, (2 * (now - firstStart)) / served) : 0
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

/** Counts a failure against the last round, if there is one, and gives up when that is spent. */
export function continueLastRound(failure: CountedFailure): void {
  const { host, link, streak, problem, waitSeconds, retries } = failure
  const { queue } = host
  const { lastRound } = streak
  if (!lastRound) return
  // Timeouts count a little even before the sample, or a thousand failed links would take hours.
  lastRound.sample -= queue.recalled === 0 ? 1 : problem.code === 'read-timeout' ? 0.25 : 0
  const hasTriesLeft = waitSeconds > 0 && Math.max(link.waits, streak.rounds) <= retries
  const hasLinksLeft = lastRound.sample >= 0 && queue.recalled + queue.untried > 0
  if (!hasTriesLeft && !hasLinksLeft) giveUp(failure)
}

/** Each link that was asked keeps its own cause, and the others say that they never were. */
function giveUp({ host, streak, now }: CountedFailure): void {
  const values = { host: hostOf(host.origin), seconds: Math.ceil((now - streak.since) / 1000) }
  if (host.queue.untried > 0) host.close({ code: 'host-given-up', values })
  else host.endStreak()
  for (const { history } of host.queue.recallDeferred()) if (history) history.isLost = true
}
