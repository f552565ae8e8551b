import type { Probe } from '#main/lab/session/session.ts'
import { percentile } from '#main/lab/session/statistics.ts'
import type { Problem } from '#shared/problem.ts'
import type { ErrorCause } from './settings.ts'

/** One connection of a peak test. Times are in seconds since its start. */
export interface Attempt extends Probe {
  /** When the server could first count it. */
  sentAt: number
  acceptedAt?: number
  endedAt?: number
  cause?: ErrorCause
}

const causes: Partial<Record<Problem['code'], ErrorCause>> = {
  'http-refused': 'rejected',
  'connection-refused': 'refused',
  'connection-reset': 'reset',
  'connect-timeout': 'timeout',
  'read-timeout': 'timeout',
  'local-limit': 'local',
}

/** A server that has served the file and then answers with an error, whatever its status, is turning this client away. */
export function errorCauseOf({ code }: Problem, hasServed: boolean): ErrorCause {
  return causes[code] ?? (code.startsWith('http-') && hasServed ? 'rejected' : 'other')
}

export const isAccepted = ({ acceptedAt }: Attempt): boolean => acceptedAt !== undefined
export const isPending = (attempt: Attempt): boolean => !isAccepted(attempt) && attempt.endedAt === undefined

/** Turned away outright, by whatever means. One that timed out was left waiting. */
export const isRefused = (attempt: Attempt): boolean =>
  !isAccepted(attempt) && !!attempt.cause && attempt.cause !== 'timeout' && attempt.cause !== 'local'

const isAnswered = (attempt: Attempt): boolean => isAccepted(attempt) || isRefused(attempt)

/** How long its answer took, or was waited for. */
export const delayOf = ({ sentAt, acceptedAt, endedAt = sentAt }: Attempt): number => (acceptedAt ?? endedAt) - sentAt

/**
 * The time by which the server had read the first of these requests, given the quickest that it ever answers. It reads
 * them in order, so the answer to any of them tells.
 */
export const readBy = (attempts: Attempt[], quickestSeconds: number): number =>
  attempts
    .filter(isAnswered)
    .reduce((time, one) => Math.min(time, one.sentAt + delayOf(one) - quickestSeconds), Infinity)

export const quickestOf = (attempts: Attempt[]): number => percentile(attempts.filter(isAnswered).map(delayOf), 0)

export const median = (values: number[]): number => percentile(values, 0.5)

export type Interval = [from: number, to: number]

export const lifeOf = ({ sentAt, endedAt = Infinity }: Attempt): Interval => [sentAt, endedAt]

/** Gives a function that counts the intervals that hold a time. */
export function overlapsOf(intervals: Interval[]): (time: number) => number {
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

export function mostAtOnce(intervals: Interval[]): number {
  const overlaps = overlapsOf(intervals)
  return intervals.reduce((most, [from]) => Math.max(most, overlaps(from)), 0)
}

/** How late the end of a download may be seen, on a busy machine. */
const lagSeconds = 0.25

/** The downloads that were surely served at once. */
export const mostServed = (attempts: Attempt[]): number =>
  mostAtOnce(attempts.map(({ acceptedAt = Infinity, endedAt = Infinity }) => [acceptedAt, endedAt - lagSeconds]))
