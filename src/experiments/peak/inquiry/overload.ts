import { type Attempt, isRefused, median } from '../attempts.ts'
import { type Prober, reopenedAt } from './prober.ts'

/** Enough to set off a ban, where there is one. */
const insistence = 48

/** What a rested server does with more requests at once than it takes. */
export interface Overload {
  /** The requests that it took. */
  taken: number
  /** Those that it took before it refused in earnest. */
  allowance: number
  /** Those that it took before it refused any. */
  firstRun: Attempt[]
  /** Set where it went on refusing after they were all closed. */
  outage?: {
    fromSeconds: number
    /** Absent if its end was not seen. */
    untilSeconds?: number
    /** How long it surely refused with no connection open. */
    idleSeconds: number
  }
}

export async function overload(prober: Prober): Promise<Overload> {
  const { attempts, taken } = prober.ramp
  const volley = await prober.send(Math.min(attempts.length, taken.length + insistence), true, insistence)
  const refusals = volley.filter(isRefused).slice(0, insistence)
  const takenBefore = (refusal?: Attempt): Attempt[] =>
    volley.slice(0, refusal && volley.indexOf(refusal)).filter(prober.isTaken)
  const result: Overload = {
    taken: takenBefore().length,
    allowance: takenBefore(refusals[9]).length,
    firstRun: takenBefore(refusals[0]),
  }
  const { polls, lastDenied, firstTaken } = await prober.reopening()
  if (!lastDenied) return result
  const fromSeconds = refusals.length > 0 ? median(refusals.map(({ sentAt }) => sentAt)) : polls[0].sentAt
  const untilSeconds = firstTaken && reopenedAt(lastDenied, firstTaken)
  return { ...result, outage: { fromSeconds, untilSeconds, idleSeconds: lastDenied.sentAt - polls[0].sentAt } }
}
