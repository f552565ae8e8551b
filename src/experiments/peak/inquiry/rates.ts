import { extremes, percentile } from '#main/lab/session/statistics.ts'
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
/** Under a cap on the requests of any second, even a short pause is never made up for. */
const maxPauseSeconds = 0.06
const clumpGapSeconds = 0.3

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
  for (let count = 1; count <= times.length / 3; count++) {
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
  const longPause = Math.max(3 * spacing, Math.min(maxPauseSeconds, (0.5 * burst * seconds) / takenCount))
  const usualDelay = median(attempts.filter(isRefused).map(delayOf))
  const taken: { time: number; refusals: number; pauses: number }[] = []
  let [refusals, pauses] = [0, 0]
  for (const [index, attempt] of attempts.entries()) {
    const isLate = isRefused(attempt) && delayOf(attempt) - usualDelay > longPause
    if (isLate || sent[index] - sent[index - 1] > longPause) pauses++
    if (isRefused(attempt)) refusals++
    else taken.push({ time: sent[index], refusals, pauses })
  }
  // Under a quota they come in clumps, a part of which may pass for a steady pace.
  const longGap = Math.max(clumpGapSeconds, (4 * seconds) / takenCount)
  const isAfterGap = ({ time, refusals }: (typeof taken)[number], index: number): boolean =>
    index > 0 &&
    time - taken[index - 1].time > longGap &&
    refusals - taken[index - 1].refusals > (0.5 * longGap) / spacing
  if (taken.some(isAfterGap)) return undefined
  return steadyRate(
    taken.map(({ time }) => time),
    Math.max(0.05, 25 * spacing),
    (first, last) =>
      taken[last].pauses > taken[first].pauses
        ? undefined
        : taken[last].refusals - taken[first].refusals > 0.7 * (last - first),
  )
}
