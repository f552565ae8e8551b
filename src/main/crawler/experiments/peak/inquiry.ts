import type { PeakData } from '../../../../shared/lab/experiments/peak.ts'
import type { Controls } from '../session/session.ts'
import { type Attempt, limitsOf, refusalsOf } from './attempts.ts'

/** After this long without a request, a rate cap has forgotten the load. */
const quietSeconds = 1.2
const pollMilliseconds = 50
const banPollMilliseconds = 500

/** Single requests made after refusals, to tell a connection limit from a rate cap, and to see a ban. */
export class Inquiry {
  probes = 0
  /** Whether the server took one more while serving as many as when it refused. Unknown if downloads ended first. */
  hasRoomAtLimit: boolean | undefined
  ban: PeakData['ban']
  private readonly attempts: Attempt[]
  private readonly isAccepted: () => Promise<boolean>
  private readonly now: () => number

  constructor(attempts: Attempt[], isAccepted: () => Promise<boolean>, now: () => number) {
    this.attempts = attempts
    this.isAccepted = isAccepted
    this.now = now
  }

  /** While the downloads accepted go on. */
  async duringLoad(active: () => number, { wait }: Controls): Promise<void> {
    for (;;) {
      const quietAt = this.now() + quietSeconds
      while (this.now() < quietAt && active() > 0) if (!(await wait(pollMilliseconds))) return
      const serving = limitsOf(this.attempts)?.serving
      if (!serving || active() < serving) return
      const isAccepted = await this.probe()
      if (active() < serving) return
      // It had room all along, so what it refused after a quiet second was a ban.
      if (isAccepted && this.hasRoomAtLimit === false) this.noteBan(this.now())
      this.hasRoomAtLimit = isAccepted
      if (isAccepted) return
    }
  }

  /** With the load gone, a server that still refuses has banned this client. */
  async afterLoad(wasCut: boolean, { wait }: Controls): Promise<void> {
    if (this.ban || this.refusingSince() === undefined) return
    const { attempts } = this
    // A server takes a moment to notice connections that were cut, and a rate cap a second to forget.
    const fairFrom = Math.max(
      wasCut ? this.now() + quietSeconds : 0,
      attempts[attempts.length - 1].sentAt + quietSeconds,
    )
    for (let pause = pollMilliseconds; await wait(pause); pause = banPollMilliseconds) {
      const isFair = this.now() >= fairFrom
      if (await this.probe()) return this.ban && this.noteBan(this.now())
      if (isFair && (await wait(0))) this.noteBan()
    }
  }

  private probe(): Promise<boolean> {
    this.probes++
    return this.isAccepted()
  }

  /** The first refusal that no download followed. */
  private refusingSince(): number | undefined {
    const lastServed = this.attempts.reduce((last, { sentAt, cause }) => (cause ? last : Math.max(last, sentAt)), 0)
    return refusalsOf(this.attempts).find(({ sentAt }) => sentAt >= lastServed)?.sentAt
  }

  private noteBan(untilSeconds?: number): void {
    const fromSeconds = this.refusingSince()
    if (fromSeconds !== undefined) this.ban = { fromSeconds, untilSeconds }
  }
}
