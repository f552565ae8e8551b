/*
 * The rule: a link is failed only for what happened to that link, or to a host that has served nothing for a long time.
 *
 * 1. An answer that will not change, such as a 404, ends its link and shows that the host works.
 * 2. After any other failure the link goes behind the untried ones, and the host's other links tell whose fault it was.
 * 3. If they are served, a link that keeps meeting errors is broken, and fails after `retries` more tries. A refusal
 *    proves no such thing, since a quota refuses good links too.
 * 4. If they fail too, the host gets longer and longer rests, between links drawn from all over its queue.
 * 5. Once it has served nothing for its `patience`, comes a last round: each failed link has one more try, and a sample
 *    of the untried ones theirs. Only if none is served do they fail. One success, at any time, starts afresh.
 */
import type { Problem } from '../../../shared/problem.ts'
import type { ProblemCode } from '../../../shared/problems/index.ts'
import { hostOf } from '../download/target.ts'
import type { Policy } from '../scheduling/policies.ts'
import type { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import { Streak } from './streak.ts'
import type { Retries, Task } from './task.ts'
import { longestWaitSeconds, tooLongWait } from './waits.ts'

/**
 * In milliseconds for each of the `retries`, so 75, 30 and 12 s by default. The first outlasts a one-minute quota. The
 * second is for errors on a host's last link or two, and the third for a host that has never taken a connection.
 */
const patience = { usual: 25_000, lastLinks: 10_000, neverReached: 4000 }
/** Rests double from the first to the longest. They start short where the next link may well be served. */
const rests = { firstAmongLinks: 20, first: 250, longest: 8000, inLastRound: 50, afterLongWait: 1000 }
/** The untried links of a last round: many more where good links have been found among broken ones. */
const samples = { usual: 16, amongSilent: 48, amongBroken: 200 }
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

const doubling = (first: number, times: number): number => Math.min(rests.longest, first * 2 ** times)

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

  constructor(retries: Retries, scheduling: Policy) {
    this.retries = retries
    this.scheduling = scheduling
  }

  /** The host gave an answer that will not change, to a request that began at `start`. */
  onServed(errand: Errand<Kind>, lane: Lane<Kind>, start: number): void {
    const { streak } = lane
    if (errand.task) lane.servedStart = Math.max(lane.servedStart ?? start, start)
    lane.pace.onServed()
    // A link that failed and is served was not broken.
    if (errand.failures > 0) lane.tolerance = 0
    if (!streak) return
    if (streak.rest < rests.first)
      for (const failed of streak.early) if (failed.start <= start) failed.errand.suspectedAt ??= start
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
    if (waitSeconds > 0) errand.waits++
    if (level > 1 && isFromCrowding(failure, retries)) {
      if (!isRefusal) lane.limit = Math.min(lane.limit, level - 1)
      return void lane.queue.defer(errand)
    }
    const streak = extendStreak(failure, now)
    if (streak.askedSeconds > longestWaitSeconds)
      return giveUp(lane, tooLongWait(lane.origin, streak.askedSeconds), lane.askedUntil)

    const timeLeft = streak.since + retries * patienceOf(lane, streak, problem) - now
    const isTimeUp = streak.isLastRound || (timeLeft <= 0 && streak.rounds > Math.min(retries, 1))
    const isAboutLink = !!errand.task && (isRefusal || !unreachable.has(problem.code))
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
    lane.backOffUntil = now + (streak.rest = rests.afterLongWait)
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
function learnFrom<Kind extends Task>(
  streak: Streak<Kind>,
  served: Errand<Kind>,
  lane: Lane<Kind>,
  start: number,
): void {
  const { since, hasRefusal, rounds } = streak
  const isProven = hasRefusal && (served.failedAt ?? -Infinity) > since
  if (isProven || lane.askedUntil > since) lane.pace.slowDown(start - since, isProven ? 'found' : 'named')
  else if (streak.rest >= rests.first && served.task && served.failures === 0)
    lane.tolerance = Math.min(maxTolerance, Math.floor(1.5 * lane.tolerance) + 1)
  if (hasRefusal && !isProven && served.failures > 0) lane.pace.suspectLimit(start - since)
  const isUntested = hasRefusal && !streak.hasRepeated && rounds > Math.max(1, lane.tolerance)
  lane.roundsOnOneLink = isProven || isUntested ? rounds + 2 : 0
}

function extendStreak<Kind extends Task>(failure: Failure<Kind>, now: number): Streak<Kind> {
  const { errand, lane, start, isRefusal, waitSeconds } = failure
  // A host that was left alone, in a pause or for want of links, has not been failing meanwhile.
  const dueAt = Math.max(lane.streak?.roundEndedAt ?? 0, lane.notBefore) + Math.max(lane.pace.gap, lane.pace.safeGap)
  if (start > dueAt + patience.usual) lane.endStreak()
  if (!lane.streak) lane.streaks++
  const streak = (lane.streak ??= new Streak(start))
  if (start >= streak.roundEndedAt) {
    streak.rounds++
    if (waitSeconds > longestWaitSeconds) streak.longWaits++
    else streak.askedSeconds += waitSeconds
    streak.roundEndedAt = now
  }
  if (start < (lane.servedStart ?? -Infinity)) errand.suspectedAt ??= now
  streak.hasRefusal ||= isRefusal
  streak.isInDoubt ||= errand.suspectedAt === undefined
  if (streak.rest < rests.first && !streak.isLastRound) streak.early.push({ errand, start })
  return streak
}

/** The failure may be the link's or the host's. */
function onLinkFailed<Kind extends Task>(
  failure: Failure<Kind>,
  streak: Streak<Kind>,
  moment: Moment,
): Problem | undefined {
  const { errand, lane, problem } = failure
  const { retries, now, timeLeft, isTimeUp } = moment
  const { queue, pace } = lane
  errand.failures++
  errand.failedAt = now
  errand.dueAt = now + Math.min(doubling(rests.first, errand.failures - 1), timeLeft)

  const excess = streak.rounds - lane.tolerance - 2
  if (isTimeUp) streak.rest = Math.max(rests.inLastRound, pace.safeGap)
  else streak.rest = excess < 0 ? 0 : doubling(rests.firstAmongLinks, excess)
  lane.backOffUntil = Math.max(now + Math.min(streak.rest, isTimeUp ? Infinity : timeLeft), failure.start + pace.gap)
  if (isTimeUp && !streak.isLastRound) {
    streak.isLastRound = true
    // The list may have grown since the search began.
    streak.searches = 0
    queue.recallDeferred()
  }
  if (excess >= 0 && errand.failures === 1) queue.search(streak.searches++)

  const isOver = retries === 0 || isBroken(failure, streak, retries)
  const isRepeated = !isOver && isWorthRepeating(failure, streak)
  streak.latest = errand
  streak.hasRepeated ||= isRepeated
  if (isRepeated) queue.repeat(errand)
  else if (!isOver) queue.defer(errand)
  if (isTimeUp && !isRepeated) goOnWithLastRound(failure, streak, moment)
  return isOver ? problem : undefined
}

/** Whether a refused link is the very next one asked. */
function isWorthRepeating<Kind extends Task>(failure: Failure<Kind>, streak: Streak<Kind>): boolean {
  const { errand, lane, isRefusal, waitSeconds } = failure
  if (!isRefusal) return false
  // A link that is told when to come back has its last try at that very time, before another takes its token.
  if (streak.isLastRound) return waitSeconds > 0 && streak.latest !== errand
  // A streak is often started by a broken link, so the second makes a better test.
  const isTooSoon = streak.rounds === 1 && lane.pace.safeGap === 0
  return waitSeconds === 0 && !isTooSoon && streak.rounds <= lane.roundsOnOneLink
}

/** It failed while its host served others, and has had its tries. */
function isBroken<Kind extends Task>(failure: Failure<Kind>, streak: Streak<Kind>, retries: number): boolean {
  const { errand, lane, problem, start, isRefusal } = failure
  // The try that made it suspect may have met the last moment of an outage.
  if (start < (errand.suspectedAt ?? Infinity)) return false
  // A timeout takes long to find out.
  if (errand.failures <= (problem.code === 'read-timeout' ? 1 : retries)) return false
  return isRefusal ? lane.queue.hasManyDeferred && lane.pace.safeGap === 0 : !streak.isInDoubt
}

function goOnWithLastRound<Kind extends Task>(
  failure: Failure<Kind>,
  streak: Streak<Kind>,
  { retries, now }: Moment,
): void {
  const { errand, lane, problem, isRefusal, waitSeconds } = failure
  const { queue } = lane
  const isSlow = problem.code === 'read-timeout'
  // Timeouts count a little even before the sample, or a thousand failed links would take hours.
  streak.sampled += queue.recalled === 0 ? 1 : isSlow ? 0.25 : 0
  const isAmongBroken = lane.streaks > 1 && lane.pace.safeGap === 0
  const sample = !isAmongBroken ? samples.usual : isSlow ? samples.amongSilent : samples.amongBroken
  const hasTriesLeft = waitSeconds > 0 && Math.max(errand.waits, streak.rounds) <= retries
  if (hasTriesLeft || (streak.sampled < sample && queue.recalled + queue.untried > 0)) return

  const values = { host: hostOf(lane.origin), seconds: Math.ceil((now - streak.since) / 1000) }
  if (queue.untried > 0) lane.close(isRefusal ? problem : { code: 'host-given-up', values })
  else lane.endStreak()
  for (const lost of queue.recallDeferred()) lost.isLost = true
}

function patienceOf<Kind extends Task>(lane: Lane<Kind>, streak: Streak<Kind>, { code }: Problem): number {
  if (streak.hasRefusal) return patience.usual
  if (unreachable.has(code)) return lane.rules || lane.done > 0 ? patience.usual : patience.neverReached
  return lane.queue.length > 1 ? patience.usual : patience.lastLinks
}

function giveUp<Kind extends Task>(lane: Lane<Kind>, cause: Problem, until?: number): Problem {
  lane.close(cause, until)
  return cause
}
