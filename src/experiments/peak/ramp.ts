import { extremes } from '#main/lab/session/statistics.ts'
import {
  type Attempt,
  delayOf,
  isAccepted,
  isRefused,
  lifeOf,
  median,
  mostAtOnce,
  mostServed,
  overlapsOf,
} from './attempts.ts'

/** A request has been queued once it has waited this much longer than a few of the quickest answers take. */
const queuedSeconds = { answered: 1.5, unanswered: 0.3 }

/** What the ramp's connections show by themselves. No limit can be read from it: it tells the inquiry where to look. */
export interface Ramp {
  attempts: Attempt[]
  /** Those that the server turned away, in the order sent. */
  refusals: Attempt[]
  /** Those that it left waiting, while it answered others at once. */
  queued: Attempt[]
  /** Those that it did not turn away. */
  taken: Attempt[]
  /** The most downloads that were surely served at once. */
  served: number
  /** The most of `taken` that were open at once. */
  open: number
  /** Nearly as many were open when it began to refuse. */
  refusedWhenFull: boolean
  /** The shortest wait for an answer. */
  quickestSeconds: number
  /** How long a download lasts that is not queued: `Infinity` where most did not end. */
  downloadSeconds?: number
  /** The usual wait for an answer other than a refusal: `Infinity` where none came. */
  answerSeconds: number
}

export function refusalsOf(attempts: Attempt[]): Attempt[] {
  // Once this machine is short of descriptors so is a server on it, and only its plain word is proof.
  const isShort = attempts.some(({ cause }) => cause === 'local')
  return attempts.filter((attempt) => isRefused(attempt) && (!isShort || attempt.cause === 'rejected'))
}

export function readRamp(attempts: Attempt[]): Ramp {
  const refusals = refusalsOf(attempts)
  const taken = attempts.filter((attempt) => !isRefused(attempt) && attempt.cause !== 'local')
  const accepted = taken.filter(isAccepted)
  const quickestSeconds = accepted.length > 0 ? delayOf(extremes(accepted, delayOf)[0]) : Infinity
  const isQueued = (attempt: Attempt): boolean =>
    delayOf(attempt) > 4 * quickestSeconds + queuedSeconds[isAccepted(attempt) ? 'answered' : 'unanswered']
  const open = mostAtOnce(taken.map(lifeOf))
  const openAt = overlapsOf(taken.map(lifeOf))
  const lengths = accepted.map(({ acceptedAt = 0, endedAt = Infinity }) => quickestSeconds + endedAt - acceptedAt)
  return {
    attempts,
    refusals,
    queued: accepted.length > 0 ? taken.filter(isQueued) : [],
    taken,
    served: mostServed(attempts),
    open,
    refusedWhenFull: median(refusals.slice(0, 9).map(({ sentAt }) => openAt(sentAt))) > 0.85 * open,
    quickestSeconds,
    downloadSeconds: accepted.length > 0 ? median(lengths) : undefined,
    answerSeconds: accepted.length > 0 ? median(accepted.map(delayOf)) : Infinity,
  }
}
