import { percentile } from '#main/lab/session/statistics.ts'
import { type Attempt, isRefused, quickestOf, readBy } from '../attempts.ts'

/** Servers count in whole milliseconds, which blurs a spacing by as much. */
const tickSeconds = 0.001
/** How far from either of its bounds a spacing may be. */
const tolerance = 0.08
/** The share of the bounds that is set aside, since requests sent together may be read in another order. */
const strayShare = 0.005
/** Enough for some request to have been refused just before the end of the wait. */
const manyCycles = 20

/** A request taken, and those refused before the next. */
interface Cycle {
  sentAt: number
  readBy: number
  /** `NaN` if none was refused. */
  lastRefusedAt: number
}

function cyclesOf(attempts: Attempt[]): Cycle[] {
  const quickest = quickestOf(attempts)
  const places = [...attempts.keys()].filter((index) => !isRefused(attempts[index]))
  return places.map((place, index) => {
    const cycle = attempts.slice(place, places[index + 1])
    return {
      sentAt: cycle[0].sentAt,
      readBy: readBy(cycle, quickest),
      lastRefusedAt: cycle.findLast(isRefused)?.sentAt ?? NaN,
    }
  })
}

/**
 * The rate of a server that takes one request, and then none for a while. Counting would give too little, since each
 * request comes a little after the moment from which it would be taken. So each cycle bounds that wait on both sides.
 * A stall of either side can only loosen a bound, and the tightest are kept.
 */
export function spacedRate(attempts: Attempt[]): number | undefined {
  const cycles = cyclesOf(attempts)
  const refusing = cycles.filter(({ lastRefusedAt }) => !Number.isNaN(lastRefusedAt))
  if (refusing.length < Math.max(4, 0.7 * cycles.length)) return undefined
  const [first, last] = [refusing[0], refusing[refusing.length - 1]]
  const average = (last.readBy - first.lastRefusedAt) / (cycles.indexOf(last) - cycles.indexOf(first) - 1)
  if (average < 1.5 && refusing.length < 10) return undefined
  const waits = refusing.map(({ readBy, lastRefusedAt }) => lastRefusedAt - readBy)
  const gaps = cycles.slice(1).map((next, index) => next.readBy - cycles[index].sentAt)
  const [least, shortest] = [percentile(waits, 1 - strayShare), percentile(gaps, strayShare)]
  // A small burst allowance makes up for a late request with an early one, so that only their average is a bound.
  const hasNoBurst = refusing.length >= manyCycles && shortest > least - 1.2 * tickSeconds
  const most = hasNoBurst ? Math.min(shortest, average) : average
  const spacing = (least + most) / 2
  return Math.hypot(most - least, tickSeconds) / 2 <= tolerance * spacing ? 1 / spacing : undefined
}
