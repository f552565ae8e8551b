import { percentile } from '#main/lab/session/statistics.ts'
import { delayOf, type Interval, isAccepted, median, overlapsOf } from '../attempts.ts'
import type { Ramp } from '../ramp.ts'
import { gapsOf, steadyRate } from './rates.ts'

/** Beyond this, the pace may be this machine's own. */
const maxPerSecond = 1000

/** The rate of a server that refuses nothing, and lets its queue through at one pace however many it is serving. */
export function queuedRate({ taken, quickestSeconds }: Ramp): number | undefined {
  const accepted = taken.filter(isAccepted)
  const servings = accepted.map(({ acceptedAt = 0, endedAt = Infinity }): Interval => [acceptedAt, endedAt])
  const times = servings
    .filter((_, index) => delayOf(accepted[index]) > 0.2 + 4 * quickestSeconds)
    .map(([time]) => time)
    .sort((a, b) => a - b)
  // Turns that come in clumps follow the ends of downloads.
  if (times.length < 10 || gapsOf(times).some((gap) => gap > 0.25 * (times[times.length - 1] - times[0])))
    return undefined
  const levels = times.map(overlapsOf(servings))
  const perSecond = steadyRate(times, 0.5)
  if (!perSecond || perSecond > maxPerSecond) return undefined
  const isMostlyIdle = perSecond * median(servings.map(([from, to]) => to - from)) < 0.5
  const hadRoom = percentile(levels, 0.02) + 1 < 0.6 * percentile(levels, 0.98)
  return isMostlyIdle || hadRoom ? perSecond : undefined
}
