import { Heap } from './heap.ts'
import type { Host } from './host.ts'

/** Says which host a free worker should serve. `level` is the host's connections as a request began, itself included. */
export interface Policy {
  /** The lowest is served first, and among equals the host that has waited longest. Asked whenever the host changes. */
  rank(host: Host): number
  onNewHost?(host: Host): void
  onAccepted?(host: Host, level: number): void
  onEnd?(host: Host): void
  onRefused?(host: Host, level: number, mustWait: boolean): void
}

/** How many recent downloads make a host's mean. */
const memory = 16

/** Chooses among hosts in logarithmic time. It has no clock of its own, so it also runs in simulated time. */
export class Scheduler<Kind extends Host = Host> {
  readonly policy: Policy
  private readonly ready = new Heap<Kind>()
  private readonly resting = new Heap<Kind>()
  private turns = 0

  constructor(policy: Policy) {
    this.policy = policy
  }

  /** When the next resting host becomes ready. */
  get wakeAt(): number {
    return this.resting.first?.rank ?? Infinity
  }

  /** To be called after any change to a host. */
  review(host: Kind, now: number): void {
    const rank = this.policy.rank(host)
    const canStart = host.queued > 0 && !host.isBlocked && host.active < host.allowed
    const heap = !canStart ? undefined : host.readyAt > now ? this.resting : this.ready
    if (heap !== this.ready) this.ready.remove(host)
    if (heap !== this.resting) this.resting.remove(host)
    host.rank = heap === this.resting ? host.readyAt : rank
    heap?.place(host)
  }

  /** The host that a free worker should serve. */
  choose(now: number): Kind | undefined {
    for (let host; (host = this.resting.first) && host.rank <= now;) this.review(host, now)
    return this.ready.first
  }

  begin(host: Kind, now: number): void {
    if (host.active++ === 0) host.busySince = now
    host.turn = ++this.turns
    this.review(host, now)
  }

  end(host: Kind, now: number): void {
    if (--host.active === 0) host.busyMilliseconds += now - host.busySince
    this.policy.onEnd?.(host)
    this.review(host, now)
  }

  /** Learns from a finished download. */
  measure(host: Kind, milliseconds: number, bytes: number): void {
    const weight = 1 / Math.min(++host.done, memory)
    host.meanMilliseconds += (Math.max(milliseconds, 0.001) - host.meanMilliseconds) * weight
    host.meanBytes += (bytes - host.meanBytes) * weight
  }
}
