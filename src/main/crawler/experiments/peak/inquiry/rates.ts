import { extremes, mean, percentile } from '../../session/statistics.ts'
import { type Attempt, delayOf, isRefused, median } from '../attempts.ts'

/** A rate, with the requests that show it and those of their refusals that it explains. */
export interface RateEvidence {
  perSecond: number
  attempts: Attempt[]
  refusals: Attempt[]
}

/** From the 10th to the 90th percentile, as a share of the median. */
const spreadOf = (values: number[]): number => (percentile(values, 0.9) - percentile(values, 0.1)) / median(values)
const maxSpread = 0.08

export const gapsOf = (times: number[]): number[] => times.slice(1).map((time, index) => time - times[index])

/**
 * The rate of events, if some number of them always takes the same time. Events that come in clumps, as under a quota,
 * do so only for a whole clump, so every number is tried. `judge` tells whether the stretch between two events is sound:
 * nothing leaves it out, and many that are not rule that number out.
 */
export function steadyRate(
  times: number[],
  leastSeconds: number,
  judge: (first: number, last: number) => boolean | undefined = () => true,
): number | undefined {
  const candidates: { perSecond: number; spread: number }[] = []
  for (let count = 1; count <= times.length / 2; count++) {
    const stretches = times.length - count
    const stride = Math.ceil(stretches / 100)
    const lengths: number[] = []
    let unsound = 0
    for (let first = 0; first < stretches; first += stride) {
      const isSound = judge(first, first + count)
      if (isSound) lengths.push(times[first + count] - times[first])
      else if (isSound === false) unsound++
    }
    if (lengths.length < Math.max(3, stretches / stride / 3, 9 * unsound) || median(lengths) < leastSeconds) continue
    candidates.push({ perSecond: count / median(lengths), spread: spreadOf(lengths) })
  }
  const [steadiest] = extremes(candidates, ({ spread }) => spread)
  return steadiest?.spread <= maxSpread ? steadiest.perSecond : undefined
}

/** What a server takes of more requests than it wants, where it lets `burst` of them through together. */
export function sustainedRate(attempts: Attempt[], burst: number): number | undefined {
  const sent = attempts.map(({ sentAt }) => sentAt)
  const takenCount = attempts.filter((attempt) => !isRefused(attempt)).length
  if (takenCount < 6 || takenCount > 0.6 * attempts.length) return undefined
  const seconds = sent[sent.length - 1] - sent[0]
  const spacing = seconds / attempts.length
  // A pause of either side that is long enough for the burst to build up wastes allowance, and hides the rate.
  const longPause = Math.max(3 * spacing, (0.5 * burst * seconds) / takenCount)
  const usualDelay = median(attempts.filter(isRefused).map(delayOf))
  const taken: { time: number; refusals: number; pauses: number }[] = []
  let [refusals, pauses] = [0, 0]
  for (const [index, attempt] of attempts.entries()) {
    const isLate = isRefused(attempt) && delayOf(attempt) - usualDelay > longPause
    if (isLate || sent[index] - sent[index - 1] > longPause) pauses++
    if (isRefused(attempt)) refusals++
    else taken.push({ time: sent[index], refusals, pauses })
  }
  return steadyRate(
    taken.map(({ time }) => time),
    Math.max(0.05, 25 * spacing),
    (first, last) =>
      taken[last].pauses > taken[first].pauses
        ? undefined
        : taken[last].refusals - taken[first].refusals > 0.7 * (last - first),
  )
}

/** A request, by the time since the last one taken. */
interface Spacing {
  seconds: number
  isTaken: boolean
}

/** The two spacings between which refusals best give way to requests taken. A late refusal counts for `weight`. */
function boundaryOf(sorted: Spacing[], weight: number): [number, number] {
  let [cost, least, place] = [0, Infinity, 0]
  for (let index = 0; index < sorted.length - 1; index++) {
    cost += sorted[index].isTaken ? 1 : -weight
    if (cost < least) [least, place] = [cost, index]
  }
  return [sorted[place].seconds, sorted[place + 1].seconds]
}

/** Servers count in whole milliseconds, which is too coarse for a shorter spacing. */
const leastSpacing = 0.0043

/**
 * The rate of a server that takes one request, and then none for a while. Counting would give too little, since each
 * request comes a little after the moment from which it would be taken, so that moment is sought.
 */
export function spacedRate(attempts: Attempt[]): number | undefined {
  const places = [...attempts.keys()].filter((index) => !isRefused(attempts[index]))
  const all = places
    .slice(1)
    .map((place, index) =>
      attempts
        .slice(places[index] + 1, place + 1)
        .map((one): Spacing => ({ seconds: one.sentAt - attempts[places[index]].sentAt, isTaken: !isRefused(one) })),
    )
  const lengthOf = (cycle: Spacing[]): number => cycle[cycle.length - 1].seconds
  const usual = median(all.map(lengthOf))
  const enough = Math.max(usual > 1.5 ? 4 : 10, 0.7 * all.length)
  if (all.filter((cycle) => cycle.length > 1).length < enough) return undefined
  // A longer cycle holds a stall.
  const cycles = all.filter((cycle) => lengthOf(cycle) < 1.6 * usual)
  if (cycles.length < 0.6 * all.length) return undefined
  const sorted = cycles.flat().sort((a, b) => a.seconds - b.seconds)
  const [[early], late] = [boundaryOf(sorted, 1 / 3), boundaryOf(sorted, 3)]
  const boundary = mean(late)
  if (boundary < leastSpacing) return undefined
  // Of the blur, a server's clock explains half a millisecond, all of it early. The rest lies on both sides.
  const sharpest = boundary - Math.max(0, boundary - early - 0.0005) / 2
  const average = mean(cycles.map(lengthOf))
  if (late[1] - early <= 0.15 * boundary && average < 1.6 * boundary) return 1 / sharpest
  // A blurred boundary comes of a burst allowance, which makes up for lateness, or of a busy machine, which does not.
  const lateness = mean(all.map((cycle) => lengthOf(cycle) - (cycle.at(-2)?.seconds ?? 0))) / 2
  const isCountable = cycles.length > 0.9 * all.length && lateness < 0.08 * average
  return isCountable && Math.abs(average - boundary) <= 0.12 * boundary ? 2 / (boundary + average) : undefined
}
