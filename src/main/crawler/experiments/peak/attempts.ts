import type { ErrorCause } from '../../../../shared/lab/experiments/peak.ts'
import type { Problem } from '../../../../shared/problem.ts'
import type { Probe } from '../session/session.ts'
import { percentile } from '../session/statistics.ts'

/** One connection of a peak test. Times are in seconds since its start. */
export interface Attempt extends Probe {
  /** When the server could first count it. */
  sentAt: number
  acceptedAt?: number
  endedAt?: number
  cause?: ErrorCause
  /** The server took the connection, and never answered. */
  isIgnored?: boolean
}

const causes: Partial<Record<Problem['code'], ErrorCause>> = {
  'http-refused': 'rejected',
  'connection-refused': 'refused',
  'connection-reset': 'reset',
  'connect-timeout': 'timeout',
  'read-timeout': 'timeout',
  'local-limit': 'local',
}

/** A server that has served the file and now answers 403 is turning this client away. */
export function errorCauseOf({ code }: Problem, hasServed: boolean): ErrorCause {
  return causes[code] ?? (code === 'http-forbidden' && hasServed ? 'rejected' : 'other')
}

/** The attempts that the server turned away, in the order sent. */
export function refusalsOf(attempts: Attempt[]): Attempt[] {
  // Once this machine is short of descriptors so is a server on it, and only its plain word is proof.
  const isShort = attempts.some(({ cause }) => cause === 'local')
  const isProof = (cause: ErrorCause): boolean => (isShort ? cause === 'rejected' : cause !== 'other')
  const unserved = attempts.filter(({ cause, acceptedAt }) => cause && acceptedAt === undefined && isProof(cause))
  // A server that turns some away was holding those that it left waiting.
  const outright = unserved.filter(({ isIgnored }) => !isIgnored)
  return (outright.length > 0 ? outright : unserved).sort((a, b) => a.sentAt - b.sentAt)
}

type Interval = [from: number, to: number]

/** Counts the intervals that hold a time. */
type Overlaps = (time: number) => number

function overlapsOf(intervals: Interval[]): Overlaps {
  const whole = intervals.filter(([from, to]) => from < to)
  const [starts, ends] = [0, 1].map((side) => Float64Array.from(whole, (interval) => interval[side]).sort())
  const countUpTo = (times: Float64Array, time: number): number => {
    let low = 0
    for (let high = times.length; low < high;) {
      const middle = (low + high) >> 1
      if (times[middle] <= time) low = middle + 1
      else high = middle
    }
    return low
  }
  return (time) => countUpTo(starts, time) - countUpTo(ends, time)
}

function mostAtOnce(intervals: Interval[]): number {
  const overlaps = overlapsOf(intervals)
  return intervals.reduce((most, [from]) => Math.max(most, overlaps(from)), 0)
}

/** The refusals of this first while tell the limit; later ones may come from a ban. */
const firstWaveSeconds = 0.5
/** How late the end of a download may be seen, on a busy machine. */
const lagSeconds = 0.25

export interface Limits {
  /** What the server was serving as it began to refuse. */
  serving: number
  /** What it had accepted in the second before. */
  perSecond: number
  /** The number that it was serving does not explain its refusals. */
  isRateLimit: boolean
}

/** Nothing where the server refused none, or took none. */
export function limitsOf(attempts: Attempt[]): Limits | undefined {
  const refusals = refusalsOf(attempts)
  const accepted = attempts.filter(({ acceptedAt }) => acceptedAt !== undefined)
  const isOutright = !refusals[0]?.isIgnored
  const unrefused = attempts.filter(
    ({ cause, acceptedAt, isIgnored }) => !cause || acceptedAt !== undefined || (isIgnored && isOutright),
  )
  if (refusals.length === 0 || !unrefused.some(({ sentAt }) => sentAt <= refusals[refusals.length - 1].sentAt))
    return undefined
  const lives = (some: Attempt[]): Interval[] => some.map(({ sentAt, endedAt = Infinity }) => [sentAt, endedAt])
  const [heldAt, acceptedAt] = [overlapsOf(lives(unrefused)), overlapsOf(lives(accepted))]

  // A server may take the requests of one instant in any order, so each refusal is also judged as it comes back.
  const wave = refusals
    .filter(({ sentAt }) => sentAt <= refusals[0].sentAt + firstWaveSeconds)
    .map(({ sentAt, endedAt = sentAt }) => ({ sent: sentAt, back: Math.min(endedAt, sentAt + lagSeconds) }))
  const levelOf = (whenSent: Overlaps, whenBack: Overlaps): number =>
    percentile(
      wave.map(({ sent, back }) => Math.max(whenSent(sent), whenBack(back))),
      0.5,
    )
  const inLastSecond = overlapsOf(accepted.map(({ sentAt }) => [sentAt, sentAt + 1]))
  const surelyServed = mostAtOnce(
    accepted.map(({ acceptedAt = 0, endedAt = Infinity }) => [acceptedAt, endedAt - lagSeconds]),
  )
  // A server that queues what it has no room for accepts them later, so only its answers show how many it serves.
  const serving = (isOutright ? 0 : surelyServed) || levelOf(heldAt, acceptedAt)
  return {
    serving,
    perSecond: levelOf(inLastSecond, inLastSecond),
    isRateLimit: serving === 0 || surelyServed > 1.1 * serving + 2,
  }
}
