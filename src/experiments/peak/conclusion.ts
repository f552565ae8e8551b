import { type Attempt, isAccepted, mostAtOnce } from './attempts.ts'
import type { Inquiry } from './inquiry/inquiry.ts'
import { type Ramp, readRamp } from './ramp.ts'
import type { PeakData } from './settings.ts'

export type Conclusion = Pick<PeakData, 'verdict' | 'doubt' | 'limit' | 'rateLimit' | 'queues' | 'ban' | 'reached'>

export interface Circumstances {
  isLocal: boolean
  isCancelled: boolean
  /** The load that was asked for. */
  connections: number
  rampSeconds: number
}

/** A busy machine may spread a ramp so thin that it stays under a limit which it was meant to exceed. */
function keptPace({ attempts, quickestSeconds }: Ramp, { connections, rampSeconds }: Circumstances): boolean {
  const due = attempts[0].sentAt + quickestSeconds + 1.25 * rampSeconds + 2 + connections / 2000
  return attempts.length === connections && attempts.every(({ acceptedAt = Infinity }) => acceptedAt <= due)
}

/** The load that the server surely bore. */
function reachedBy({ attempts, served, quickestSeconds }: Ramp): PeakData['reached'] {
  // Each interval holds the starts of the seconds within which a request was both sent and read.
  const perSecond = mostAtOnce(
    attempts.map(({ sentAt, acceptedAt = Infinity }) => [acceptedAt - quickestSeconds - 1, sentAt]),
  )
  return { connections: Math.max(1, served), perSecond: Math.max(1, perSecond) }
}

/** What a finished test may state. */
export function conclude(attempts: Attempt[], inquiry: Inquiry, circumstances: Circumstances): Conclusion {
  const { isLocal, isCancelled } = circumstances
  const ramp = readRamp(attempts)
  const { refusals, queued, taken } = ramp
  const { limit, rateLimit, ban } = inquiry
  const queues = (refusals.length === 0 && queued.length > 0) || undefined
  if (limit) return { verdict: 'connections', limit, queues, ban }
  if (rateLimit) return { verdict: 'rate', limit: null, rateLimit: Number(rateLimit.toPrecision(3)), queues, ban }

  const unknown = (doubt: PeakData['doubt']): Conclusion => ({ verdict: 'unknown', doubt, limit: null, queues, ban })
  const isShort = inquiry.stalls > 0 || attempts.some(({ cause }) => cause === 'local')
  if (!attempts.some(isAccepted) && (refusals.length === 0 || taken.length === 0)) return unknown('nothing-served')
  if (isCancelled) return unknown('cancelled')
  if (refusals.length > 0 || queues) {
    if (!isLocal) return unknown('spared')
    return unknown(ban && ban.untilSeconds === undefined ? 'outage' : isShort ? 'this-machine' : 'unclear')
  }
  if (isShort) return unknown('this-machine')
  if (attempts.some(({ cause }) => cause)) return unknown('broken-downloads')
  const reached = reachedBy(ramp)
  return keptPace(ramp, circumstances) ? { verdict: 'none', limit: null, reached } : { ...unknown('behind'), reached }
}
