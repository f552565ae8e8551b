import type { HostProfile } from '#shared/lab/testbed-fields.ts'

export interface Refusal {
  retryAfterSeconds?: number
}

/** A client is banned at this many refusals within a second. */
const refusalsBeforeBan = 20

/** The times of the last `count` events, which tell whether they all fell within a second. */
class RecentEvents {
  private readonly times: Float64Array
  private oldest = 0

  constructor(count: number) {
    this.times = new Float64Array(count).fill(-Infinity)
  }

  isFull(now: number): boolean {
    return now - this.times[this.oldest] < 1000
  }

  add(now: number): void {
    this.times[this.oldest] = now
    this.oldest = (this.oldest + 1) % this.times.length
  }
}

/** A host's access policy: its connection cap, its rate cap and its ban. */
export class Gate {
  private readonly host: HostProfile
  private readonly accepted: RecentEvents | undefined
  private readonly refused = new RecentEvents(refusalsBeforeBan)
  private active = 0
  private bannedUntil = -Infinity

  constructor(host: HostProfile) {
    this.host = host
    this.accepted = host.maxPerSecond ? new RecentEvents(host.maxPerSecond) : undefined
  }

  /** Whoever is not refused must `leave`. */
  enter(now: number): Refusal | undefined {
    if (now < this.bannedUntil) return { retryAfterSeconds: Math.ceil((this.bannedUntil - now) / 1000) }
    const tooFast = this.accepted?.isFull(now)
    if (tooFast || this.active === this.host.maxConnections) {
      this.refused.add(now)
      if (this.refused.isFull(now)) this.bannedUntil = now + this.host.banSeconds * 1000
      return tooFast ? { retryAfterSeconds: 1 } : {}
    }
    this.accepted?.add(now)
    this.active++
    return undefined
  }

  leave(): void {
    this.active--
  }
}
