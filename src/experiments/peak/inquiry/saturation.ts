import { type Attempt, delayOf, isRefused, median } from '../attempts.ts'
import { type Prober, quietSeconds } from './prober.ts'
import { gapsOf, type RateEvidence, sustainedRate } from './rates.ts'
import { spacedRate } from './spacing.ts'

const leastPace = 40
const reviewSeconds = 0.25
/** A slow rate takes the longest time to show a few requests taken. */
const lengths = { least: 1.5, usual: 8, most: 30 }
const maxRequests = 6000

interface Method {
  /** The requests sent together. The refusal of a second one tells when the first was read. */
  together: number
  /** How many times in a second they are sent, for each that is taken, and at most. */
  excess: number
  maxPace: number
  /** A longer wait between requests taken ends the trial. */
  maxGap: number
  /** How much of a delay of ours is made up for with requests sent together. */
  catchUpSeconds: number
  rateOf(attempts: Attempt[], burst: number): number | undefined
}

// A longer gap is a ban or a quota's period, and a rate that includes one is not the cap.
const counting: Method = {
  together: 1,
  excess: 3,
  maxPace: 2000,
  maxGap: 1.3,
  catchUpSeconds: 0.05,
  rateOf: sustainedRate,
}
const spacing: Method = { together: 2, excess: 6, maxPace: 350, maxGap: 5, catchUpSeconds: 0.001, rateOf: spacedRate }

/** Uneven gaps, of 1 on average, keep the requests from falling into step with the server's clock. */
const unevenness = (index: number): number => 0.6 + 0.8 * ((index * 0.618) % 1)

/** Those sent before the latest refusal by as long as a refusal takes: they would have been refused by now. */
function settled(attempts: Attempt[]): Attempt[] {
  const refusals = attempts.filter(isRefused).slice(-50)
  if (refusals.length === 0) return []
  const until = refusals[refusals.length - 1].sentAt - median(refusals.map(delayOf))
  return attempts.filter(({ sentAt }) => sentAt < until)
}

/** Asks for several times what the server takes, until that shows its rate twice running. */
async function saturate(prober: Prober, method: Method, burst: number): Promise<RateEvidence | undefined> {
  const { line } = prober
  await prober.reset(0)
  const attempts: Attempt[] = []
  const start = line.now()
  let [takenPace, due] = [Math.min(100, Math.max(20, burst)), start]
  // Places that a full server frees also come at a pace, for as long as one download lasts.
  const { open, refusedWhenFull, downloadSeconds = 0 } = prober.ramp
  const patientSeconds = Math.max(lengths.least, refusedWhenFull ? Math.min(downloadSeconds + 1, lengths.usual / 2) : 0)
  let previous: number | undefined
  while (attempts.length < maxRequests) {
    const pace = Math.min(method.maxPace, Math.max(leastPace, method.excess * takenPace))
    const until = line.now() + reviewSeconds
    while (line.now() < until) {
      due = Math.max(due, line.now() - method.catchUpSeconds)
      for (const now = line.now(); due <= now; due += unevenness(attempts.length) / pace)
        attempts.push(...Array.from({ length: method.together }, () => line.open(false)))
      await line.sleep(Math.max(0, due - line.now()))
    }
    const known = settled(attempts)
    const takenAt = known.filter((attempt) => !isRefused(attempt)).map(({ sentAt }) => sentAt)
    const knownUntil = known.at(-1)?.sentAt ?? start
    const isRefusing = knownUntil > line.now() - quietSeconds && known.length > 0
    takenPace = isRefusing
      ? takenAt.filter((time) => time > knownUntil - 1).length /
        Math.min(1, Math.max(reviewSeconds, knownUntil - start))
      : (2.5 * pace) / method.excess

    const seconds = line.now() - start
    // The first third is spent using up the burst allowance, and finding the pace.
    const later = known.filter(({ sentAt }) => sentAt > start + seconds / 3)
    const perSecond = seconds >= lengths.least - reviewSeconds ? method.rateOf(later, burst) : undefined
    const isLongEnough = seconds >= (takenAt.length > 1.3 * open + 2 ? lengths.least : patientSeconds)
    if (perSecond && previous && Math.abs(perSecond / previous - 1) < 0.03 && isLongEnough)
      return { perSecond, attempts: later, refusals: later.filter(isRefused) }
    previous = perSecond
    if (gapsOf([start, ...takenAt, knownUntil]).some((gap) => gap > method.maxGap)) break
    const isUnmoved = takenAt.length >= 0.85 * known.length
    if (isUnmoved && (seconds > lengths.usual / 2 || attempts.length > maxRequests / 2)) break
    if (seconds > (isRefusing && takenPace < 5 ? lengths.most : lengths.usual)) break
  }
  return undefined
}

/** Measures a cap on the rate by exceeding it. `firstRun` is what the rested server took before it refused any. */
export async function measureRate(prober: Prober, firstRun: Attempt[]): Promise<RateEvidence | undefined> {
  const burst = firstRun.length
  if (burst >= 3) {
    const rate = await saturate(prober, counting, burst)
    // Requests that were themselves spaced out show no burst allowance.
    if (rate && rate.perSecond * (firstRun[burst - 1].sentAt - firstRun[0].sentAt) < 0.75 * burst) return rate
  }
  return saturate(prober, spacing, burst)
}
