// A failure that may be the link's or the host's. The host's other links tell which.
import type { Problem } from '#shared/problem.ts'
import type { PoolHost } from '../pool-host.ts'
import type { PoolRequest } from '../request.ts'
import { doubling, rests } from './backoff.ts'
import type { CountedFailure } from './failure.ts'
import type { FailureStreak } from './history.ts'
import { beginLastRound, continueLastRound } from './last-round.ts'

const maxTolerance = 64

export function onLinkFailed(failure: CountedFailure): Problem | 'queued' {
  const { request, host, link, streak, retries, now } = failure
  link.failures++
  link.failedAt = now
  link.dueAt = now + Math.min(doubling(rests.first, link.failures - 1), failure.timeLeft)

  const beginsLastRound = failure.isTimeUp && !streak.lastRound
  if (beginsLastRound) beginLastRound(failure)
  backOff(failure)
  if (unexplainedRounds(failure) >= 0 && link.failures === 1) host.queue.search(streak.searches++)

  const isOver = retries === 0 || isBroken(failure)
  if (!isOver) {
    const isRepeated = isWorthRepeating(failure)
    streak.hasRepeated ||= isRepeated
    if (isRepeated) host.queue.repeat(request)
    else host.queue.defer(request)
    // Its rest was cut short, so another link may have taken its token: it is part of the last round too.
    if (beginsLastRound && host.queue.recalled > 0) host.queue.recalled++
  }
  continueLastRound(failure)
  return isOver ? failure.problem : 'queued'
}

/**
 * Refusals that end with another link being served may be those of broken links, or of a limit on the rate. To find out,
 * the next streak stays on one link for as long: only a link that is refused and then served proves the rate at fault.
 */
export function learnFrom(streak: FailureStreak, served: PoolRequest, host: PoolHost, start: number): void {
  const { since, hasRefusal, rounds } = streak
  const { history } = host
  const isProven = hasRefusal && (served.history?.failedAt ?? -Infinity) > since
  if (isProven || host.askedUntil > since) host.rateLimiter.slowDown(start - since, isProven ? 'found' : 'named')
  else if (streak.rest >= rests.first && served.task && !served.history?.failures)
    history.tolerance = Math.min(maxTolerance, Math.floor(1.5 * history.tolerance) + 1)
  const isUntested = hasRefusal && !streak.hasRepeated && rounds > Math.max(1, history.tolerance)
  history.roundsOnOneLink = isProven || isUntested ? rounds + 2 : 0
}

/** Negative while a run of broken links would explain the streak. */
const unexplainedRounds = ({ host, streak }: CountedFailure): number => streak.rounds - host.history.tolerance - 2

function backOff(failure: CountedFailure): void {
  const { host, streak, start, now, timeLeft, isTimeUp } = failure
  streak.rest = streak.lastRound?.rest ?? restAfter(failure)
  host.backOffUntil = Math.max(
    now + Math.min(streak.rest, isTimeUp ? Infinity : timeLeft),
    start + host.rateLimiter.gap,
  )
}

function restAfter(failure: CountedFailure): number {
  const { host, streak } = failure
  // Refusals from a host that has served nothing are most likely meant for us.
  if (streak.hasRefusal && host.history.served === 0) return doubling(rests.first, streak.rounds - 1)
  const rounds = unexplainedRounds(failure)
  return rounds < 0 ? 0 : doubling(rests.firstAmongLinks, rounds)
}

/** It failed while its host served others, and has had its tries. */
function isBroken({ host, link, streak, problem, start, isRefusal, retries }: CountedFailure): boolean {
  // A timeout takes long to find out.
  if (link.failures <= (problem.code === 'read-timeout' ? 1 : retries)) return false
  // Failed links wait in memory, so not all can wait for a last round.
  if (host.queue.hasManyDeferred) return host.history.hasPassedOver(link) && (!isRefusal || host.rateLimiter.gap === 0)
  // A try that began before the latest success may have met the last moment of an outage.
  return !isRefusal && !streak.isInDoubt && start >= (host.history.latestStart ?? Infinity)
}

/** Whether a refused link is the very next one asked. */
function isWorthRepeating({ host: { history }, streak, isRefusal, waitSeconds }: CountedFailure): boolean {
  if (!isRefusal || waitSeconds > 0 || streak.lastRound) return false
  // A streak is often started by a broken link, so the second makes a better test.
  const isTooSoon = streak.rounds === 1 && !history.isFlaky
  return !isTooSoon && streak.rounds <= history.roundsOnOneLink
}
