import type { Problem } from '../../../shared/problem.ts'
import type { ProblemCode } from '../../../shared/problems/index.ts'
import { headerOf, type Head, type Reply } from '../download/message.ts'
import { hostOf } from '../download/target.ts'
import type { Policy } from '../scheduling/policies.ts'
import type { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import type { Task } from './task.ts'

/** A host that asks for a longer wait is given up, so that a job always ends. */
export const longestWaitSeconds = 600
/** How long a host that was given up stays so. */
export const closedMilliseconds = 30_000
const maxExcuses = 20
const maxLostInARow = 24

const codes = (...list: ProblemCode[]): Set<ProblemCode> => new Set(list)
const unreachable = codes('connection-refused', 'connect-timeout', 'host-unreachable', 'dns-failed', 'proxy-failed')
const passing = codes('connection-reset', 'read-timeout', 'network-error', 'http-server-error', 'http-refused')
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

/** Draws the consequences for the host, and gives the milliseconds after which to try again, or nothing to give up. */
export function weigh<Kind extends Task>(
  { errand, lane, level, problem, reply }: Setback<Kind>,
  retries: number | 'off',
  policy: Policy,
): number | undefined {
  const { code } = problem
  const now = performance.now()
  // A host that turns connections away while it serves others of ours is full, not down.
  const isFull = !reply.head && (code === 'connection-refused' || code === 'connection-reset') && lane.receiving > 0
  const isRefusal = code === 'http-refused' || isFull
  if (isRefusal) lane.refusals++
  const isAnswered = isRefusal && policy.onRefused?.(lane, level)

  const wait = code === 'http-refused' && lane.isPolite && reply.head ? retryAfterSeconds(reply.head) : undefined
  if (wait !== undefined && wait > longestWaitSeconds) {
    lane.close(tooLongWait(lane.origin, wait), now + wait * 1000)
    return 0
  }
  if (wait) lane.restUntil(now + wait * 1000)
  if (retries === 'off') return undefined

  if (isRefusal && !isAnswered) lane.restUntil(now + backOff(1) / 2)
  if (isRefusal && level > 1 && errand.excuses++ < maxExcuses) return 0
  const allowed = slow.has(code) ? Math.min(retries, 1) : retries

  if (unreachable.has(code)) {
    // Requests that were under way together make one round.
    if (reply.timings.start >= lane.notBefore) lane.restUntil(now + backOff(++lane.failedRounds))
    if (lane.failedRounds > allowed) lane.close(problem, now + closedMilliseconds)
    return errand.excuses++ < maxExcuses ? 0 : undefined
  }
  if (!passing.has(code)) return undefined
  if (++errand.failures <= allowed) return wait ? 0 : backOff(errand.failures)
  if ((isRefusal || slow.has(code)) && ++lane.lostInARow >= maxLostInARow) lane.close(problem, now + closedMilliseconds)
  return undefined
}
