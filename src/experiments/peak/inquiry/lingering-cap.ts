import { type Attempt, lifeOf } from '../attempts.ts'
import type { Ramp } from '../ramp.ts'
import { pollUntilTaken, type Prober, reopenedAt } from './prober.ts'

/** Shorter downloads end like a second's quota, and longer ones take too long to wait for. */
const waitable = { least: 1.5, most: 20 }
/** The places that earlier polls may have kept. */
const slack = 3

/** Whether a server that took `size` at once, then refused for `outageSeconds`, may have gone on serving them when closed. */
export function mayLinger(
  { open, refusedWhenFull, downloadSeconds = 0 }: Ramp,
  size: number,
  outageSeconds: number,
): boolean {
  const lastedAsLong = outageSeconds > 0.8 * downloadSeconds - 1.3 && outageSeconds < 1.2 * downloadSeconds
  return refusedWhenFull && size + slack >= 0.8 * open && downloadSeconds >= waitable.least && lastedAsLong
}

/** Finds the cap of a server that goes on serving connections that were closed. */
export async function findLingeringCap(prober: Prober, size: number): Promise<number | undefined> {
  // Once, a quota's period may end with the downloads by chance.
  return (await prove(prober, size)) && prove(prober, size)
}

/** The server refuses until the very moment at which its downloads end, and then takes as many again. */
async function prove(prober: Prober, size: number): Promise<number | undefined> {
  const { line, isTaken, verdictOf } = prober
  const { open, downloadSeconds: seconds = 0 } = prober.ramp
  if (seconds > waitable.most) return undefined
  await prober.reset(1.1 * seconds + 0.2)
  const held = (await prober.send(Math.min(open, size + slack), true)).filter(isTaken)
  // One at a time could as well be one in every so many seconds.
  if (held.length < 2) return undefined
  // A ban that these polls earned would end too late to be mistaken for the downloads' end.
  await line.sleep(0.4 * seconds)
  const until = line.now() + seconds
  const mayGoOn = (polls: Attempt[]): boolean => line.now() < until && !polls.some(verdictOf)
  const { lastDenied, firstTaken } = await pollUntilTaken(line, verdictOf, mayGoOn)
  if (!lastDenied || !firstTaken) return undefined
  const firstEnd = held.reduce((first, attempt) => Math.min(first, lifeOf(attempt)[1]), Infinity)
  if (Math.abs(firstEnd - reopenedAt(lastDenied, firstTaken)) > 0.1 + 0.02 * seconds) return undefined
  while (held.some(({ endedAt }) => endedAt === undefined) && line.now() < until) await line.sleep(0.02)
  const again = await prober.send(held.length, true)
  return again.filter(isTaken).length + slack >= 0.9 * held.length ? held.length : undefined
}
