import type { PeakData } from '../../../../shared/lab/experiments/peak.ts'
import { type Attempt, isAccepted } from './attempts.ts'
import type { Inquiry } from './inquiry/inquiry.ts'
import { readRamp } from './ramp.ts'

export type Conclusion = Pick<PeakData, 'verdict' | 'doubt' | 'limit' | 'rateLimit' | 'queues' | 'ban'>

export interface Circumstances {
  isLocal: boolean
  isCancelled: boolean
}

/** What a finished test may state. */
export function conclude(attempts: Attempt[], inquiry: Inquiry, { isLocal, isCancelled }: Circumstances): Conclusion {
  const { refusals, queued, taken } = readRamp(attempts)
  const { limit, rateLimit, ban } = inquiry
  const queues = (refusals.length === 0 && queued.length > 0) || undefined
  if (limit) return { verdict: 'connections', limit, queues, ban }
  if (rateLimit) return { verdict: 'rate', limit: null, rateLimit: Number(rateLimit.toPrecision(3)), queues, ban }

  const unknown = (doubt: PeakData['doubt']): Conclusion => ({ verdict: 'unknown', doubt, limit: null, queues, ban })
  const isShort = attempts.some(({ cause }) => cause === 'local')
  if (!attempts.some(isAccepted) && (refusals.length === 0 || taken.length === 0)) return unknown('nothing-served')
  if (isCancelled) return unknown('cancelled')
  if (refusals.length > 0 || queues) {
    if (!isLocal) return unknown('spared')
    return unknown(ban && ban.untilSeconds === undefined ? 'outage' : isShort ? 'this-machine' : 'unclear')
  }
  if (isShort) return unknown('this-machine')
  return attempts.some(({ cause }) => cause) ? unknown('broken-downloads') : { verdict: 'none', limit: null }
}
