import { percentile } from '#main/lab/session/statistics.ts'
import { type Attempt, delayOf, isAccepted, isPending, isRefused, lifeOf, median, overlapsOf } from '../attempts.ts'
import { type Ramp, readRamp, refusalsOf } from '../ramp.ts'
import type { PeakData } from '../settings.ts'
import { type CapVerdict, findConnectionCap } from './connection-cap.ts'
import { Interruption, type Line, Stall, watchedForStalls } from './line.ts'
import { findLingeringCap, mayLinger } from './lingering-cap.ts'
import { type Overload, overload } from './overload.ts'
import { pollUntilTaken, Prober, quietSeconds, reopenedAt } from './prober.ts'
import { queuedRate } from './queue.ts'
import { timeQuota } from './quota.ts'
import type { RateEvidence } from './rates.ts'
import { measureRate } from './saturation.ts'
import { measureTrickle } from './trickle.ts'

/** The ramp, while it may still be under way. */
export interface Load {
  attempts: Attempt[]
  isOver(): boolean
}

type Ban = NonNullable<PeakData['ban']>

/** A shorter time of refusals is neither a ban nor a quota's period. */
const leastOutageSeconds = 0.5
const maxStalls = 3

/**
 * Finds out why a server turned the ramp away. A ramp cannot tell: a burst allowance looks like a cap on connections, and
 * a ban hides both. So each explanation is tried apart, on the rested server, and only what a trial proves is kept.
 */
export class Inquiry {
  limit: number | undefined
  rateLimit: number | undefined
  ban: Ban | undefined
  /** Set once the ramp and its aftermath are over. */
  hasBegunTrials = false
  /** How many times this machine was too busy for the trials. */
  stalls = 0
  private readonly load: Load
  /** How long a server that turns every request away is waited for. */
  private readonly outageSeconds: number
  /** The refusals in which the ramp ended. */
  private rampOutage: Required<Ban> | undefined

  constructor(load: Load, outageSeconds: number) {
    this.load = load
    this.outageSeconds = outageSeconds
  }

  /** To be called once the ramp's last connection has been started. */
  async run(line: Line): Promise<void> {
    try {
      if (!(await this.watchRamp(line))) return
      const ramp = readRamp(this.load.attempts)
      if (ramp.taken.length === 0 || ramp.refusals.length + ramp.queued.length === 0) return
      this.hasBegunTrials = true
      const seen = this.rampOutage ? this.rampOutage.untilSeconds - this.rampOutage.fromSeconds : 0
      await this.explain(new Prober(watchedForStalls(line), ramp, Math.max(this.outageSeconds, 1.25 * seen)))
    } catch (error) {
      if (!(error instanceof Interruption)) throw error
    }
  }

  /** Waits for the load to end, and times the refusals that it ended in. Tells whether the server came back. */
  private async watchRamp(line: Line): Promise<boolean> {
    const { attempts, isOver } = this.load
    while (!isOver() && attempts.some(isPending)) await line.sleep(0.02)
    const lastTaken = attempts.findLastIndex((attempt) => !isRefused(attempt))
    const fromSeconds = lastTaken < 0 ? undefined : refusalsOf(attempts.slice(lastTaken))[0]?.sentAt
    if (fromSeconds !== undefined) {
      let overAt = Infinity
      const mayGoOn = (): boolean => {
        if (isOver()) overAt = Math.min(overAt, line.now())
        return line.now() < overAt + this.outageSeconds
      }
      // A poll that outlasts every refusal has been taken, and waits its turn.
      const patience = 1 + percentile(attempts.filter(isRefused).map(delayOf), 1)
      const verdictOf = (poll: Attempt): boolean | undefined =>
        isPending(poll) && line.now() < poll.sentAt + patience ? undefined : !isRefused(poll)
      const { lastDenied, firstTaken } = await pollUntilTaken(line, verdictOf, mayGoOn)
      if (!firstTaken) {
        this.ban = { fromSeconds }
        return false
      }
      if (lastDenied) this.rampOutage = { fromSeconds, untilSeconds: reopenedAt(lastDenied, firstTaken) }
    }
    while (!isOver()) await line.sleep(0.02)
    return true
  }

  /** Trials that a stall spoils are begun again. */
  private async explain(prober: Prober): Promise<void> {
    try {
      await (prober.ramp.refusals.length > 0 ? this.explainRefusals(prober) : this.explainQueue(prober))
    } catch (error) {
      if (!(error instanceof Stall) || ++this.stalls === maxStalls) throw error
      await this.explain(prober)
    }
  }

  private async explainQueue(prober: Prober): Promise<void> {
    this.rateLimit = queuedRate(prober.ramp)
    if (this.rateLimit) return
    const cap = await findConnectionCap(prober, prober.ramp.served, false)
    if (cap.kind === 'proved') this.limit = cap.limit
  }

  private async explainRefusals(prober: Prober): Promise<void> {
    await prober.reset(quietSeconds)
    const overloaded = await overload(prober)
    const { taken, allowance, firstRun, outage } = overloaded
    if (outage && outage.untilSeconds === undefined) return this.noteBan(overloaded)
    const outageSeconds = outage?.untilSeconds ? outage.untilSeconds - outage.fromSeconds : 0
    const isWary = outageSeconds > leastOutageSeconds

    const cap = await findConnectionCap(prober, taken, isWary)
    if (cap.kind === 'proved') {
      this.limit = cap.limit
      if (isWary && outage && outage.idleSeconds > cap.noticeSeconds) this.noteBan(overloaded)
      return
    }
    if (cap.kind === 'open' && mayLinger(prober.ramp, taken, outageSeconds)) {
      // Such a server would pass for a quota or a ban, so it is this proof or nothing.
      this.limit = await findLingeringCap(prober, taken)
      return
    }
    const quota = isWary ? await timeQuota(prober, allowance, outageSeconds) : undefined
    // Where there is a ban, exceeding the rate would measure the ban.
    const measure = quota?.sparesGentleClients ? measureTrickle : measureRate
    let rate = quota?.isQuota ? quota.rate : await measure(prober, firstRun)
    // The overload may have come just before the end of a quota's period.
    if (!rate && !quota && firstRun.length > 1) rate = (await timeQuota(prober, allowance, outageSeconds)).rate
    if (rate && !couldBeConnections(rate, cap, taken, prober.ramp)) this.rateLimit = rate.perSecond
    // A cap on connections looks like a ban, where the server goes on serving those that were closed.
    const isNoCap = this.rateLimit || cap.kind === 'ruled-out' || !prober.ramp.refusedWhenFull
    if (quota?.sparesGentleClients && isNoCap) this.noteBan(overloaded)
  }

  /** The ramp's own ban is the one to show, unless a full server or a second ban made it look longer. */
  private noteBan({ outage }: Overload): void {
    if (!outage) return
    const { fromSeconds, untilSeconds } = outage
    const lengthOf = (ban?: Ban): number => (ban?.untilSeconds ?? NaN) - (ban?.fromSeconds ?? NaN)
    const isSame = Math.abs(lengthOf(this.rampOutage) / lengthOf(outage) - 1) < 0.04
    this.ban = isSame ? this.rampOutage : { fromSeconds, untilSeconds }
  }
}

/** Connections that each last a while also let so many through in a second. */
function couldBeConnections(rate: RateEvidence, cap: CapVerdict, taken: number, ramp: Ramp): boolean {
  const { perSecond, attempts, refusals } = rate
  if (cap.kind === 'ruled-out') return false
  // A server may go on serving a connection that was closed.
  const isLike = (count: number): boolean => Math.abs((perSecond * (ramp.downloadSeconds ?? 0)) / count - 1) < 0.12
  if (isLike(ramp.open) && ramp.refusedWhenFull && taken <= 1.12 * ramp.open) return true
  if ((ramp.downloadSeconds ?? 0) > 0.25 && (isLike(taken) || isLike(taken + 1) || isLike(taken + 2))) return true
  const openAt = overlapsOf(attempts.filter((attempt) => !isRefused(attempt)).map(lifeOf))
  const level = median(refusals.map(({ sentAt }) => openAt(sentAt)))
  if (level < 0.7 * ramp.open || level > 1.5 * ramp.open + 2) return false
  // As many were open as ever. That is innocent only if they were queued for their turn.
  const accepted = attempts.filter(isAccepted)
  const isQueued = accepted.length === 0 || median(accepted.map(delayOf)) > 4 * median(refusals.map(delayOf))
  return !isQueued || perSecond * ramp.quickestSeconds > 0.5 * ramp.open
}
