import type { Problem } from '../../../shared/problem.ts'
import type { ProblemCode } from '../../../shared/problems/index.ts'
import { headerOf, type Head, type Reply } from '../download/message.ts'
import { hostOf } from '../download/target.ts'
import type { Policy } from '../scheduling/policies.ts'
import type { Errand } from './errand.ts'
import { type Lane, slowestGap } from './lane.ts'
import type { Task } from './task.ts'

/** A host that asks for a longer wait, at once or with no success in between, is given up, so that a job always ends. */
export const longestWaitSeconds = 600
/** How long a host that was given up stays so. */
export const closedMilliseconds = 30_000
const maxExcuses = 20
/** Refusals of a link, beside other requests of ours, that do not count as its failures. */
const crowdedRefusals = 4
const maxLostInARow = 24
const vainSlowTries = 2
/** Further rounds for a host that has been serving, to outlast a restart or a drop of the Wi-Fi: about 16 s in all. */
const outageRounds = 3
/** This many links that fail one after the other show an outage, and not broken links. */
const outageLinks = 12

const codes = (...list: ProblemCode[]): Set<ProblemCode> => new Set(list)
const unreachable = codes('connection-refused', 'connect-timeout', 'host-unreachable', 'dns-failed', 'proxy-failed')
const passing = codes('connection-reset', 'read-timeout', 'network-error', 'http-server-error')
/** These take long to find out, so they are tried again only once. */
const slow = codes('connect-timeout', 'read-timeout')
export const skipping = codes(
  'robots-disallowed',
  'robots-tag',
  'redirect-outside',
  'filtered-type',
  'filtered-small',
  'filtered-large',
)

const backOff = (failures: number): number => 250 * 2 ** Math.min(failures - 1, 6)

/** Retry-After in seconds. A date is read against the server's own clock, which may be off. */
export function retryAfterSeconds(head: Head): number | undefined {
  const value = headerOf(head, 'retry-after')?.trim() ?? ''
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value)
  const dateOf = (text = ''): number => (/\d:\d/.test(text) ? Date.parse(text.replace(/(?<=\d)$/, ' GMT')) : NaN)
  const seconds = (dateOf(value) - (dateOf(headerOf(head, 'date')) || Date.now())) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds)
}

export const tooLongWait = (origin: string, seconds: number): Problem => ({
  code: 'wait-too-long',
  values: { host: hostOf(origin), seconds: Math.ceil(seconds) },
})

/** A request that failed. `level` is the host's connections as it began. */
export interface Setback<Kind extends Task> {
  errand: Errand<Kind>
  lane: Lane<Kind>
  level: number
  problem: Problem
  reply: Reply
}

type Retries = number | 'off'

/** Draws the consequences for the host, and gives the milliseconds after which to try again, or nothing to give up. */
export function weigh<Kind extends Task>(setback: Setback<Kind>, retries: Retries, policy: Policy): number | undefined {
  const { errand, lane, problem, reply } = setback
  const { code } = problem
  // A host that turns connections away while it serves others of ours is full, not down.
  const isFull = !reply.head && (code === 'connection-refused' || code === 'connection-reset') && lane.receiving > 0
  if (code === 'http-refused' || isFull) return weighRefusal(setback, retries, policy)
  if (retries === 'off') return undefined

  const allowed = slow.has(code) ? Math.min(retries, 1) : retries
  const extraRounds = lane.done > 0 && retries > 0 ? outageRounds : 0
  // Requests that were under way together make one round.
  const isNewRound = reply.timings.start >= lane.notBefore
  if (unreachable.has(code)) {
    if (isNewRound) lane.restUntil(performance.now() + backOff(++lane.failedRounds))
    if (lane.failedRounds > allowed + extraRounds) lane.close(problem, performance.now() + closedMilliseconds)
    return errand.excuses++ < maxExcuses ? 0 : undefined
  }
  if (!passing.has(code)) return undefined
  if (errand.failures === 0) lane.brokenInARow++
  if (extraRounds > 0 && lane.brokenInARow >= outageLinks && lane.outageRests < allowed + extraRounds) {
    if (isNewRound) {
      lane.restUntil(performance.now() + backOff(++lane.outageRests))
      lane.skipAhead()
    }
    if (errand.excuses++ < maxExcuses) return backOff(lane.outageRests) + 50
  }
  return ++errand.failures <= allowed ? backOff(errand.failures) : giveUp(setback, Number(slow.has(code)))
}

function weighRefusal<Kind extends Task>(setback: Setback<Kind>, retries: Retries, policy: Policy): number | undefined {
  const { errand, lane, level, reply } = setback
  const now = performance.now()
  const wait = (lane.isPolite && reply.head && retryAfterSeconds(reply.head)) || 0
  lane.refusals++
  const askedFrom = Math.max(now, lane.askedUntil)
  lane.askedUntil = Math.max(askedFrom, now + wait * 1000)
  if (lane.closedUntil > now) {
    // This answer was on its way when the host was given up, and must not make its links wait.
    lane.closedUntil = Math.max(lane.closedUntil, lane.askedUntil)
    return 0
  }
  lane.askedInARow = Math.max(wait, lane.askedInARow + Math.round(lane.askedUntil - askedFrom) / 1000)
  if (lane.askedInARow > longestWaitSeconds) {
    lane.close(tooLongWait(lane.origin, lane.askedInARow), lane.askedUntil)
    return 0
  }
  lane.restUntil(lane.askedUntil)
  // A link that is refused again and again says more about itself than about its host.
  const isFirst = ++errand.refusals === 1
  if (isFirst) policy.onRefused?.(lane, level, wait > 0)
  if (retries === 'off') return undefined

  if (level > 1 && errand.refusals <= crowdedRefusals) {
    // Schedulers that do not learn keep their own way until it would cost a file.
    if (!policy.onRefused && !isFirst) lane.limit = Math.min(lane.limit, level - 1)
    return 0
  }
  if (level === 1 && errand.failures === 0) lane.slowDown()
  // 429 is about us and will pass, so the whole host waits, and for longer. 503 may be about this one link.
  const isAboutUs = reply.head?.status === 429
  const extraTries = (isAboutUs || lane.isShared) && retries > 0 ? 2 : 0
  if (++errand.failures > retries + extraTries) return giveUp(setback, isAboutUs ? 6 : lane.done > 0 ? 1 : 2)
  // A cap on the rate may answer 503 too, so a link's last try is made slowly, until that has proved vain here.
  if (!isAboutUs && !wait && errand.failures === retries + extraTries && lane.lost < vainSlowTries) {
    lane.gap = slowestGap
    lane.restUntil(now + slowestGap)
  }
  if (isAboutUs && !wait) lane.restUntil(now + backOff(errand.failures))
  return isAboutUs || wait ? 0 : backOff(errand.failures)
}

/** Enough such losses with no success between them give up the host, which might otherwise take days to fail. */
function giveUp<Kind extends Task>({ lane, problem }: Setback<Kind>, weight: number): undefined {
  if (weight > 0) lane.skipAhead()
  lane.lost += weight
  lane.lostInARow += weight
  if (lane.lostInARow >= maxLostInARow) lane.close(problem, performance.now() + closedMilliseconds)
}
