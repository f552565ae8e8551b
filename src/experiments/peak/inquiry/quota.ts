import { type Attempt, isRefused, median, quickestOf, readBy } from '../attempts.ts'
import { Interruption } from './line.ts'
import { pollSeconds, pollUntilTaken, type Prober, quietSeconds, reopenedAt } from './prober.ts'
import type { RateEvidence } from './rates.ts'

const maxRounds = 8
/** Two rounds must have taken as many, within this share. */
const agreement = 0.03
/** How far from either of its bounds a period may be. */
const tolerance = 0.09
/** As many requests as may be refused together without earning a ban. */
const handful = 6
/** Polls are too far apart to time a shorter period. */
const leastPeriodSeconds = 0.7
/** A longer period may be a ban that the polls themselves earned. */
const suspectSeconds = 1.4

export interface QuotaVerdict {
  /** Its whole allowance came back after a time. No other trial can then tell its rate. */
  isQuota: boolean
  rate?: RateEvidence
  /** A client that does not insist is not kept out as long as one that does. */
  sparesGentleClients: boolean
}

/** From a first request taken until the allowance that it began is back. */
interface Period {
  attempts: Attempt[]
  taken: number
  seconds: number
  lastDenied: Attempt
  /** The polls from the first that was taken again. */
  next: Attempt[]
}

/** A period that began as another ended, so that both of its ends were seen. */
interface Quota extends Period {
  previous: Period
}

/** Polls, after `attempts` have used up the allowance. If none is refused, they join `attempts` and there is no period. */
async function timePeriod(prober: Prober, attempts: Attempt[]): Promise<Period | undefined> {
  const { line, verdictOf, isTaken } = prober
  const until = line.now() + prober.outageSeconds
  const mayGoOn = (polls: Attempt[]): boolean => line.now() < until && polls.filter(verdictOf).length < handful
  const { polls, lastDenied, firstTaken } = await pollUntilTaken(line, verdictOf, mayGoOn, { needsDenial: true })
  if (!lastDenied) return void attempts.push(...polls)
  if (!firstTaken) throw new Interruption()
  const place = polls.indexOf(firstTaken)
  const all = [...attempts, ...polls.slice(0, place)]
  const taken = all.filter(isTaken)
  const seconds = reopenedAt(lastDenied, firstTaken) - (taken[0] ?? all[0]).sentAt
  return { attempts: all, taken: taken.length, seconds, lastDenied, next: polls.slice(place) }
}

/** What followed so many refusals may have been a ban. */
const wasInsistent = (attempts: Attempt[]): boolean => attempts.filter(isRefused).length > 2 * handful

/** For an allowance that is greater than was thought. */
async function useUp(prober: Prober, attempts: Attempt[]): Promise<Period | undefined> {
  for (const until = prober.line.now() + 2; prober.line.now() < until;) {
    const more = await prober.send(handful, false)
    attempts.push(...more)
    if (!more.every(prober.isTaken)) return timePeriod(prober, attempts)
  }
  return undefined
}

/**
 * Times two periods running. The first may have begun before its first request, where the server goes by its own clock;
 * the second begins as the first ends. `wait` is how long a gentle client was kept out, and `quota` a period in which
 * the whole allowance came back. `shift` moves the polls, so that each round has them at other points of the period.
 */
async function playRound(prober: Prober, allowance: number, shift: number): Promise<{ wait: number; quota?: Quota }> {
  const { line, isTaken } = prober
  // The period runs from the first request, which a busy server would see late among the others.
  const volley = allowance > 0 ? [line.open(false)] : []
  await line.sleep(0.03)
  while (volley.length < allowance) volley.push(line.open(false))
  await line.sleep(0.05)
  const first = (await timePeriod(prober, volley)) ?? (await useUp(prober, volley))
  if (!first) return { wait: 0 }
  if (wasInsistent(volley)) return { wait: Infinity }

  // Under a sliding period, the allowance comes back as fast as it was used.
  const spread = allowance > 0 ? volley[allowance - 1].sentAt - volley[0].sentAt : 0
  await line.sleep(Math.max(0, first.next[0].sentAt + spread + 0.05 - line.now()))
  const left = Math.max(0, first.taken - first.next.length)
  const isBrief = first.seconds < leastPeriodSeconds
  const scouts = isBrief ? await prober.send(Math.min(left, handful), false) : []
  const rest = scouts.every(isTaken) ? Array.from({ length: left - scouts.length }, () => line.open(false)) : []
  const refill = [...first.next, ...scouts, ...rest]
  await line.sleep(first.seconds > suspectSeconds ? 0.75 * first.seconds : 0.05 + shift)
  if (first.seconds > suspectSeconds) {
    // Nothing has been refused since the allowance came back, so nothing has earned a ban.
    // The first count may lack a poll or two of the period before.
    refill.push(...(await prober.send(first.taken > handful ? 3 : 1, false)))
    if (refill.every(isTaken)) return { wait: 0 }
  }
  const second = await timePeriod(prober, [...refill])
  if (wasInsistent(refill)) return { wait: Infinity }
  const isWhole = refill.filter(isTaken).length > 0.7 * first.taken
  const wait = Math.max(first.seconds, second?.seconds ?? 0)
  if (!isWhole || !second || second.seconds < leastPeriodSeconds) return { wait }
  return { wait, quota: { ...second, previous: first } }
}

/** Each round bounds the period on both sides. A stall of either side can only loosen a bound, and the tightest are kept. */
function rateOf(quotas: Quota[]): RateEvidence | undefined {
  const taken = Math.max(...quotas.map((quota) => quota.taken))
  const whole = quotas.filter((quota) => quota.taken >= (1 - agreement) * taken)
  const bounds = whole.map((quota) => {
    const { previous, attempts, next } = quota
    const quickest = quickestOf([...previous.attempts, ...attempts, ...next])
    // One that took more was astride two periods of the server's clock.
    const leastOf = (period: Period): number =>
      period.taken > quota.taken ? 0 : period.lastDenied.sentAt - readBy(period.attempts, quickest)
    return [Math.max(leastOf(previous), leastOf(quota)), readBy(next, quickest) - previous.lastDenied.sentAt]
  })
  const [least, most] = [Math.max(...bounds.map(([low]) => low)), Math.min(...bounds.map(([, high]) => high))]
  // Any length between these two is near enough to both bounds.
  const [shortest, longest] = [most / (1 + tolerance), least / (1 - tolerance)]
  if (whole.length < 2 || shortest > longest || least > (1 + agreement) * most) return undefined
  const likeliest = Math.min(most, Math.max(least, median(whole.map(({ seconds }) => seconds))))
  const seconds = Math.min(longest, Math.max(shortest, likeliest))
  // Loose bounds pull the figure aside, which is worth a few more rounds.
  if (quotas.length < maxRounds / 2 && Math.abs(seconds / likeliest - 1) > agreement) return undefined
  return {
    perSecond: taken / seconds,
    attempts: whole.flatMap(({ attempts }) => attempts),
    refusals: whole.map(({ lastDenied }) => lastDenied),
  }
}

/** Times a cap of so many requests in a period, with too few refusals to earn a ban. */
export async function timeQuota(prober: Prober, allowance: number, outageSeconds: number): Promise<QuotaVerdict> {
  const periods: Quota[] = []
  const waits: number[] = []
  const isShorter = (wait: number): boolean => outageSeconds > 1.15 * wait + 0.2
  while (waits.length < maxRounds && waits.length - periods.length < 3) {
    // Unequal rests meet the server's clock at different points.
    await prober.reset(Math.max(quietSeconds, 1.1 * (periods.at(-1)?.seconds ?? 0)) + 0.23 * waits.length)
    const { wait, quota } = await playRound(prober, allowance, pollSeconds * ((0.618 * waits.length) % 1))
    waits.push(wait)
    if (!quota) continue
    periods.push(quota)
    const rate = rateOf(periods)
    if (rate) return { isQuota: true, rate, sparesGentleClients: isShorter(quota.seconds) }
  }
  return { isQuota: periods.length > 0, sparesGentleClients: isShorter(median(waits)) && isShorter(waits[0]) }
}
