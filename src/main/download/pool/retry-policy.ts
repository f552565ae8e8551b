/*
 * The rule: a link is failed only for what happened to that link, or to a host that has served nothing for a long time.
 *
 * 1. An answer that will not change, such as a 404, ends its link and shows that the host works.
 * 2. After any other failure the link goes behind the untried ones, and the host's other links tell whose fault it was.
 * 3. If they are served, a link that keeps meeting errors is broken, and fails after `retries` more tries. A refusal
 *    proves no such thing, since a quota refuses good links too. Nor does any failure on a host that has been fickle.
 * 4. If they fail too, the host gets longer and longer rests, between links drawn from all over its queue.
 * 5. Once it has served nothing for its `patience`, comes a last round, at a rate that it is known to allow. Only if none
 *    is served do the links fail, and those never requested say so. One success, at any time, starts afresh.
 */
import type { Problem } from '#shared/problem.ts'
import type { ProblemCode } from '#shared/problem.ts'
import type { Policy } from '../scheduling/policies.ts'
import { hostOf } from '../target.ts'
import type { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import { beginLastRound, doubling, patience, patienceOf, rests } from './patience.ts'
import { Streak } from './streak.ts'
import type { Retries, Task } from './task.ts'
import { longestWaitSeconds, tooLongWait } from './waits.ts'

const maxTolerance = 64
/** This many links in a row that ask for too long a wait speak for their host. */
const longWaitsOfHost = 4

const codes = (...list: ProblemCode[]): Set<ProblemCode> => new Set(list)
const unreachable = codes(
  'connection-refused',
  'connect-timeout',
  'host-unreachable',
  'local-network-blocked',
  'dns-failed',
  'proxy-failed',
)
const errors = codes('connection-reset', 'read-timeout', 'network-error', 'http-server-error')

export const mayPass = ({ code }: Problem): boolean =>
  code === 'http-refused' || unreachable.has(code) || errors.has(code)

/** What a host that is full does, if it does not answer 429 or 503. */
export const isTurnedAway = ({ code }: Problem): boolean => code === 'connection-refused' || code === 'connection-reset'

/** A request whose failure `mayPass`. */
export interface Failure<Kind extends Task> {
  errand: Errand<Kind>
  lane: Lane<Kind>
  problem: Problem
  start: number
  /** The host's connections as it began, its own included. */
  level: number
  isRefusal: boolean
  /** What Retry-After asked for, or 0. */
  waitSeconds: number
}

/** Decides what a failure means for its link and its host, for a local pool and for a cluster's coordinator alike. */
export class RetryPolicy<Kind extends Task> {
  private readonly retries: Retries
  private readonly scheduling: Policy
  /** When the latest request that any host served began. */
  private servedStart: number | undefined

  constructor(retries: Retries, scheduling: Policy) {
    this.retries = retries
    this.scheduling = scheduling
  }

  /** The host gave an answer that will not change, to a request that began at `start`. */
  onServed(errand: Errand<Kind>, lane: Lane<Kind>, start: number, level: number): void {
    const { streak } = lane
    this.servedStart = Math.max(this.servedStart ?? start, start)
    if (errand.task) {
      lane.servedStart = Math.max(lane.servedStart ?? start, start)
      lane.servingSince ??= start
      lane.servedLevel = Math.max(lane.servedLevel, level)
      lane.served++
    }
    lane.pace.onServed()
    // A link that failed and is served was not broken.
    if (errand.failures > 0) lane.tolerance = 0
    lane.isFickle ||= !!errand.task && !!errand.problem
    if (!streak) return
    learnFrom(streak, errand, lane, start)
    lane.endStreak()
    lane.onRequest(start)
  }

  /** Gives the cause with which the errand ends, or else puts it back in its host's queue. */
  onFailed(failure: Failure<Kind>, now: number): Problem | undefined {
    const { errand, lane, problem, level, isRefusal, waitSeconds } = failure
    const { retries } = this
    if (isRefusal) this.onRefused(failure)
    if (lane.closedUntil > now) return waitSeconds > longestWaitSeconds ? lane.closedBy : problem
    if (waitSeconds > longestWaitSeconds) return this.onLongWait(failure, now)
    if (waitSeconds > 0) lane.restUntil((lane.askedUntil = Math.max(lane.askedUntil, now + waitSeconds * 1000)))
    if (typeof retries !== 'number') return problem

    errand.problem = problem
    errand.firstFailure ??= { start: failure.start, level }
    if (waitSeconds > 0) errand.waits++
    if (level > 1 && isFromCrowding(failure, retries)) {
      if (!isRefusal) lane.limit = Math.min(lane.limit, level - 1)
      return void lane.queue.defer(errand)
    }
    const streak = extendStreak(failure, now)
    // A wait no longer than a rest of our own costs nothing, and broken links may each ask for one.
    if (streak.askedSeconds > longestWaitSeconds && waitSeconds * 1000 > rests.longest)
      return giveUp(lane, tooLongWait(lane.origin, streak.askedSeconds), lane.askedUntil)

    const isUnreachable = !isRefusal && unreachable.has(problem.code)
    const isLineInDoubt = this.isLineInDoubt(streak, failure.start, now)
    const timeLeft = streak.since + retries * patienceOf(lane, streak, isUnreachable, isLineInDoubt) - now
    const isTimeUp = !!streak.lastRound || (timeLeft <= 0 && streak.rounds > Math.min(retries, 1))
    const isAboutLink = !!errand.task && !isUnreachable
    if (isAboutLink) return onLinkFailed(failure, streak, { retries, now, timeLeft, isTimeUp })
    if (isTimeUp) {
      // A robots.txt that cannot be had closes the host that it is for, which may be another.
      if (errand.task) lane.close(problem)
      else lane.endStreak()
      return problem
    }
    streak.rest = doubling(rests.first, streak.rounds - 1)
    lane.backOffUntil = now + Math.min(streak.rest, timeLeft)
    return void lane.queue.put(errand, true)
  }

  /** A line that worked may have dropped, until a host fails again after another has answered. */
  private isLineInDoubt(streak: Streak, start: number, now: number): boolean {
    if (this.servedStart === undefined) return false
    if (this.servedStart >= streak.since) streak.singledOutAt ??= now
    return start < (streak.singledOutAt ?? Infinity)
  }

  private onRefused({ errand, lane, level, waitSeconds }: Failure<Kind>): void {
    lane.refusals++
    // A link that is refused again and again says more about itself than about its host.
    if (level > 1 || !errand.problem) this.scheduling.onRefused?.(lane, level, waitSeconds > 0)
    // Schedulers that do not learn keep their own way until refusals recur.
    if (!this.scheduling.onRefused && typeof this.retries === 'number' && level > 1 && lane.refusals > 1)
      lane.limit = Math.min(lane.limit, level - 1)
  }

  /** The link is not asked again. Whether the wait is meant for the whole host, only its other links can tell. */
  private onLongWait(failure: Failure<Kind>, now: number): Problem {
    const { errand, lane, problem, waitSeconds } = failure
    const cause = tooLongWait(lane.origin, waitSeconds)
    if (this.retries === 'remote') return problem
    const streak = extendStreak(failure, now)
    // 429 is about us, and nothing that this host has done says otherwise.
    const isBan = problem.values?.status === 429 && lane.servedStart === undefined && lane.active === 0
    if (this.retries === 'off' || !errand.task || isBan || streak.longWaits >= longWaitsOfHost)
      return giveUp(lane, cause, (lane.askedUntil = now + waitSeconds * 1000))
    lane.backOffUntil = now + (streak.rest = rests.amongUnserved)
    lane.queue.search(streak.searches++)
    return cause
  }
}

/** Where a failure stands in its host's patience. */
interface Moment {
  retries: number
  now: number
  timeLeft: number
  isTimeUp: boolean
}

/**
 * Beside other requests of ours, a refusal only says that they are too many. Some servers say that with an error, so a
 * link that has met several has its last try alone.
 */
function isFromCrowding<Kind extends Task>(
  { errand, lane, problem, isRefusal }: Failure<Kind>,
  retries: number,
): boolean {
  const isLastTry = retries > 0 && errand.failures >= retries && lane.queue.untried === 0
  return isRefusal || (isLastTry && problem.code === 'http-server-error')
}

/**
 * Refusals that end with another link being served may be those of broken links, or of a limit on the rate. To find out,
 * the next streak stays on one link for as long: only a link that is refused and then served proves the pace at fault.
 */
function learnFrom<Kind extends Task>(streak: Streak, served: Errand<Kind>, lane: Lane<Kind>, start: number): void {
  const { since, hasRefusal, rounds } = streak
  const isProven = hasRefusal && (served.failedAt ?? -Infinity) > since
  if (isProven || lane.askedUntil > since) lane.pace.slowDown(start - since, isProven ? 'found' : 'named')
  else if (streak.rest >= rests.first && served.task && served.failures === 0)
    lane.tolerance = Math.min(maxTolerance, Math.floor(1.5 * lane.tolerance) + 1)
  const isUntested = hasRefusal && !streak.hasRepeated && rounds > Math.max(1, lane.tolerance)
  lane.roundsOnOneLink = isProven || isUntested ? rounds + 2 : 0
}

function extendStreak<Kind extends Task>(failure: Failure<Kind>, now: number): Streak {
  const { lane, start, isRefusal, waitSeconds } = failure
  // A host that was left alone, in a pause or for want of links, has not been failing meanwhile.
  const dueAt = Math.max(lane.streak?.roundEndedAt ?? 0, lane.notBefore) + lane.pace.gap
  if (start > dueAt + patience.usual) lane.endStreak()
  const streak = (lane.streak ??= new Streak(start))
  if (start >= streak.roundEndedAt) {
    streak.rounds++
    if (waitSeconds > longestWaitSeconds) streak.longWaits++
    else streak.askedSeconds += waitSeconds
    streak.roundEndedAt = now
  }
  streak.problem = failure.problem
  streak.hasRefusal ||= isRefusal
  streak.hasError ||= !isRefusal
  streak.isInDoubt ||= !looksBroken(failure)
  return streak
}

/** The host has served a request that began after this link's first failed one. */
function isPassedOver<Kind extends Task>({ errand, lane }: Failure<Kind>): boolean {
  return (errand.firstFailure?.start ?? Infinity) <= (lane.servedStart ?? -Infinity)
}

/** Nor is the host known to fail good links, nor may it have been full. */
function looksBroken<Kind extends Task>(failure: Failure<Kind>): boolean {
  const { errand, lane } = failure
  return isPassedOver(failure) && !lane.isFickle && (errand.firstFailure?.level ?? 0) <= lane.servedLevel
}

/** The failure may be the link's or the host's. */
function onLinkFailed<Kind extends Task>(failure: Failure<Kind>, streak: Streak, moment: Moment): Problem | undefined {
  const { errand, lane, problem } = failure
  const { retries, now, timeLeft, isTimeUp } = moment
  const { queue, pace } = lane
  errand.failures++
  errand.failedAt = now
  errand.dueAt = now + Math.min(doubling(rests.first, errand.failures - 1), timeLeft)

  const excess = streak.rounds - lane.tolerance - 2
  const beginsLastRound = isTimeUp && !streak.lastRound
  if (beginsLastRound) beginLastRound(lane, streak, retries, now)
  streak.rest = streak.lastRound?.rest ?? restAfter(lane, streak, excess)
  lane.backOffUntil = Math.max(now + Math.min(streak.rest, isTimeUp ? Infinity : timeLeft), failure.start + pace.gap)
  if (excess >= 0 && errand.failures === 1) queue.search(streak.searches++)

  const isOver = retries === 0 || isBroken(failure, streak, retries)
  const isRepeated = !isOver && isWorthRepeating(failure, streak)
  streak.hasRepeated ||= isRepeated
  if (isRepeated) queue.repeat(errand)
  else if (!isOver) queue.defer(errand)
  // Its rest was cut short, so another link may have taken its token.
  if (beginsLastRound && !isOver && queue.recalled > 0) queue.recalled++
  goOnWithLastRound(failure, streak, moment)
  return isOver ? problem : undefined
}

function restAfter<Kind extends Task>(lane: Lane<Kind>, streak: Streak, excess: number): number {
  // Refusals from a host that has served nothing are most likely meant for us.
  if (streak.hasRefusal && lane.served === 0) return doubling(rests.first, streak.rounds - 1)
  return excess < 0 ? 0 : doubling(rests.firstAmongLinks, excess)
}

/** Whether a refused link is the very next one asked. */
function isWorthRepeating<Kind extends Task>(failure: Failure<Kind>, streak: Streak): boolean {
  const { lane, isRefusal, waitSeconds } = failure
  if (!isRefusal || streak.lastRound) return false
  // A streak is often started by a broken link, so the second makes a better test.
  const isTooSoon = streak.rounds === 1 && !lane.isFickle
  return waitSeconds === 0 && !isTooSoon && streak.rounds <= lane.roundsOnOneLink
}

/** It failed while its host served others, and has had its tries. */
function isBroken<Kind extends Task>(failure: Failure<Kind>, streak: Streak, retries: number): boolean {
  const { errand, lane, problem, start, isRefusal } = failure
  // A timeout takes long to find out.
  if (errand.failures <= (problem.code === 'read-timeout' ? 1 : retries)) return false
  // Failed links wait in memory, so not all can wait for a last round.
  if (lane.queue.hasManyDeferred) return isPassedOver(failure) && (!isRefusal || lane.pace.gap === 0)
  // A try that began before the latest success may have met the last moment of an outage.
  return !isRefusal && !streak.isInDoubt && start >= (lane.servedStart ?? Infinity)
}

function goOnWithLastRound<Kind extends Task>(failure: Failure<Kind>, streak: Streak, { retries, now }: Moment): void {
  const { errand, lane, problem, waitSeconds } = failure
  const { queue } = lane
  const { lastRound } = streak
  if (!lastRound) return
  // Timeouts count a little even before the sample, or a thousand failed links would take hours.
  lastRound.sample -= queue.recalled === 0 ? 1 : problem.code === 'read-timeout' ? 0.25 : 0
  const hasTriesLeft = waitSeconds > 0 && Math.max(errand.waits, streak.rounds) <= retries
  if (hasTriesLeft || (lastRound.sample >= 0 && queue.recalled + queue.untried > 0)) return

  const values = { host: hostOf(lane.origin), seconds: Math.ceil((now - streak.since) / 1000) }
  if (queue.untried > 0) lane.close({ code: 'host-given-up', values })
  else lane.endStreak()
  for (const lost of queue.recallDeferred()) lost.isLost = true
}

function giveUp<Kind extends Task>(lane: Lane<Kind>, cause: Problem, until?: number): Problem {
  lane.close(cause, until)
  return cause
}
