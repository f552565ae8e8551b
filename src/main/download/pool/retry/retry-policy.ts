/*
 * The rule: a link is failed only for what happened to that link, or to a host that has served nothing for a long time.
 *
 * 1. An answer that will not change, such as a 404, ends its link and shows that the host works.
 * 2. After any other failure the link goes behind the untried ones, and the host's other links tell whose fault it was.
 * 3. If they are served, a link that keeps meeting errors is broken, and fails after `retries` more tries. A refusal
 *    proves no such thing, since a quota refuses good links too. Nor does any failure on a host that has been flaky.
 * 4. If they fail too, the host gets longer and longer rests, between links drawn from all over its queue.
 * 5. Once it has served nothing for its time limit, comes a last round, at a rate that it is known to allow. Only if none
 *    is served do the links fail, and those never requested say so. One success, at any time, starts afresh.
 *
 * This file takes the cases in which the host is plainly at fault. Steps 2 to 4 are in link-or-host.ts, and 5 in
 * last-round.ts.
 */
import type { Policy } from '#main/download/scheduling/scheduler.ts'
import type { Problem } from '#shared/problem.ts'
import type { PoolHost } from '../pool-host.ts'
import type { PoolRequest } from '../request.ts'
import { doubling, rests, timeLimitOf, timeLimits } from './backoff.ts'
import { type CountedFailure, type Failure, isUnreachable } from './failure.ts'
import { FailureStreak, LinkHistory } from './history.ts'
import { learnFrom, onLinkFailed } from './link-or-host.ts'
import { longestWaitSeconds, tooLongWait } from './retry-after.ts'

/**
 * Further tries after a passing failure. With `off`, for measuring, every failure is final and leaves no trace: no
 * back-off, no host given up, no yielding to this machine's limits. With `remote`, the pool yields to this machine's
 * limits, and leaves the servers' failures to its caller.
 */
export type Retries = number | 'off' | 'remote'

/** This many links in a row that ask for too long a wait speak for their host. */
const longWaitsOfHost = 4

/** Decides what a failure means for its link and its host, for a local pool and for a cluster's coordinator alike. */
export class RetryPolicy {
  private readonly retries: Retries
  private readonly scheduling: Policy
  /** When the latest attempt that any host served began. */
  private servedStart = -Infinity

  constructor(retries: Retries, scheduling: Policy) {
    this.retries = retries
    this.scheduling = scheduling
  }

  /** The host gave an answer that will not change, to an attempt that began at `start`. */
  onServed(request: PoolRequest, host: PoolHost, start: number, level: number): void {
    const { history, streak } = host
    this.servedStart = Math.max(this.servedStart, start)
    if (request.task) history.onServed(start, level)
    host.rateLimiter.onServed()
    // A link that failed and is served was not broken.
    if (request.history?.failures) history.tolerance = 0
    if (request.history && request.task) history.isFlaky = true
    if (!streak) return
    learnFrom(streak, request, host, start)
    host.endStreak()
    host.onSent(start)
  }

  /** Gives the cause with which the request ends, or else puts it back in its host's queue. */
  onFailed(failure: Failure): Problem | 'queued' {
    const { host, problem, now, waitSeconds } = failure
    const isWaitTooLong = waitSeconds > longestWaitSeconds
    if (failure.isRefusal) this.onRefused(failure)
    if (host.closedUntil > now) return isWaitTooLong ? (host.closedBy ?? problem) : problem
    if (isWaitTooLong) return this.onLongWait(failure)
    if (waitSeconds > 0) {
      host.askedUntil = Math.max(host.askedUntil, now + waitSeconds * 1000)
      host.restUntil(host.askedUntil)
    }
    return typeof this.retries === 'number' ? this.retry(failure, this.retries) : problem
  }

  private retry(failure: Failure, retries: number): Problem | 'queued' {
    const { request, host, start, now, waitSeconds } = failure
    const link = extendHistory(failure)
    if (isFromCrowding(failure, link, retries)) return onCrowded(failure)

    const streak = extendStreak(failure)
    // A wait no longer than a rest of our own costs nothing, and broken links may each ask for one.
    if (streak.askedSeconds > longestWaitSeconds && waitSeconds * 1000 > rests.longest)
      return closeForWait(host, streak.askedSeconds)

    const timeLimit = retries * timeLimitOf(failure, streak, this.isLineInDoubt(streak, start, now))
    const timeLeft = streak.since + timeLimit - now
    const isTimeUp = !!streak.lastRound || (timeLeft <= 0 && streak.rounds > Math.min(retries, 1))
    const counted = { ...failure, link, streak, retries, timeLeft, isTimeUp }
    return request.task && !isUnreachable(failure) ? onLinkFailed(counted) : onHostFailed(counted)
  }

  /** A line that worked may have dropped, until a host fails again after another has answered. */
  private isLineInDoubt(streak: FailureStreak, start: number, now: number): boolean {
    if (this.servedStart === -Infinity) return false
    if (this.servedStart >= streak.since) streak.singledOutAt ??= now
    return start < (streak.singledOutAt ?? Infinity)
  }

  private onRefused({ request, host, level, waitSeconds }: Failure): void {
    host.refusals++
    // A link that is refused again and again says more about itself than about its host.
    if (level > 1 || !request.history) this.scheduling.onRefused?.(host, level, waitSeconds > 0)
    // Schedulers that do not learn keep their own way until refusals recur.
    if (!this.scheduling.onRefused && typeof this.retries === 'number' && level > 1 && host.refusals > 1)
      host.limit = Math.min(host.limit, level - 1)
  }

  /** The link is not asked again. Whether the wait is meant for the whole host, only its other links can tell. */
  private onLongWait(failure: Failure): Problem {
    const { request, host, problem, now, waitSeconds } = failure
    if (this.retries === 'remote') return problem
    const streak = extendStreak(failure)
    // 429 is about us, and nothing that this host has done says otherwise.
    const isBan = problem.values?.status === 429 && host.history.served === 0 && host.active === 0
    if (this.retries === 'off' || !request.task || isBan || streak.longWaits >= longWaitsOfHost) {
      host.askedUntil = now + waitSeconds * 1000
      return closeForWait(host, waitSeconds)
    }
    streak.rest = rests.amongUnserved
    host.backOffUntil = now + streak.rest
    host.queue.search(streak.searches++)
    return tooLongWait(host.origin, waitSeconds)
  }
}

function extendHistory({ request, problem, start, level, waitSeconds }: Failure): LinkHistory {
  const link = (request.history ??= new LinkHistory(problem, start, level))
  link.problem = problem
  if (waitSeconds > 0) link.waits++
  return link
}

function extendStreak({ request, host, problem, start, now, isRefusal, waitSeconds }: Failure): FailureStreak {
  // A host that was left alone, in a pause or for want of links, has not been failing meanwhile.
  const dueAt = Math.max(host.streak?.roundEndedAt ?? 0, host.notBefore) + host.rateLimiter.gap
  if (start > dueAt + timeLimits.usual) host.endStreak()
  const streak = (host.streak ??= new FailureStreak(start))
  if (start >= streak.roundEndedAt) {
    streak.rounds++
    if (waitSeconds > longestWaitSeconds) streak.longWaits++
    else streak.askedSeconds += waitSeconds
    streak.roundEndedAt = now
  }
  streak.problem = problem
  streak.hasRefusal ||= isRefusal
  streak.hasError ||= !isRefusal
  streak.isInDoubt ||= !host.history.blames(request.history)
  return streak
}

/**
 * Beside other requests of ours, a refusal only says that they are too many. Some servers say that with an error, so a
 * link that has met several has its last try alone.
 */
function isFromCrowding({ host, problem, level, isRefusal }: Failure, link: LinkHistory, retries: number): boolean {
  const isLastTry = retries > 0 && link.failures >= retries && host.queue.untried === 0
  return level > 1 && (isRefusal || (isLastTry && problem.code === 'http-server-error'))
}

/** Nothing is held against the link or the host. A refusal has already lowered the limit. */
function onCrowded({ request, host, level, isRefusal }: Failure): 'queued' {
  if (!isRefusal) host.limit = Math.min(host.limit, level - 1)
  host.queue.defer(request)
  return 'queued'
}

/** The host cannot be reached, or withholds its robots.txt. No other link would fare better, so the same one waits. */
function onHostFailed({ request, host, streak, problem, now, timeLeft, isTimeUp }: CountedFailure): Problem | 'queued' {
  if (isTimeUp) {
    // A robots.txt that cannot be had closes the host that it is for, which may be another.
    if (request.task) host.close(problem)
    else host.endStreak()
    return problem
  }
  streak.rest = doubling(rests.first, streak.rounds - 1)
  host.backOffUntil = now + Math.min(streak.rest, timeLeft)
  host.queue.put(request, true)
  return 'queued'
}

/** Fails the host's links for as long as it has asked to be left alone. */
function closeForWait(host: PoolHost, seconds: number): Problem {
  const cause = tooLongWait(host.origin, seconds)
  host.close(cause, host.askedUntil)
  return cause
}
