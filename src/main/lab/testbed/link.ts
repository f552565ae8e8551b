import { Clock } from '#main/clock.ts'

/** One answer on its way. Rates are in bytes a millisecond, times from `performance.now()`. */
export interface Flow {
  readonly startAt: number
  readonly bytes: number
  /** The most that it can take now: 0 while its receiver is not reading. */
  demand(): number
  /** Sends the next bytes. The first call, at `startAt`, may be for none. */
  send(bytes: number): void
}

interface Progress {
  flow: Flow
  demand: number
  /** The bytes that have crossed the emulated link, of which `sent` are written. */
  carried: number
  sent: number
  sentAt: number | undefined
}

const tickMilliseconds = 5
/** How late a tick may be and lose nothing, on top of what coarse timers add. */
const lateMilliseconds = 5
// Writes cost far more than sums, so a flow writes once it has this much. With less, all flows share a few writes.
const writeBytes = 16_384
const smallWritesPerMillisecond = 2

/** The rate at which flows that want more are held, so that all together take `capacity` (max-min fairness). */
export function fairShare(demands: Iterable<{ demand: number }>, capacity: number): number {
  for (let share = 0; ;) {
    let left = capacity
    let held = 0
    for (const { demand } of demands) {
      if (demand <= share) left -= demand
      else held++
    }
    if (held === 0) return Infinity
    if (left / held <= share) return share
    share = left / held
  }
}

/**
 * Paces every answer of the farm from one timer. Progress follows the clock, so flows make up for a late tick, but only
 * with the room that the link has: it never sends a stall's worth of bytes at once.
 */
export class Link {
  private readonly flows = new Map<Flow, Progress>()
  private readonly capacity: number
  private tickedAt = 0
  private wakeAt = Infinity
  private ticker: NodeJS.Timeout | undefined
  private readonly clock: Clock
  private cancelWake: (() => void) | undefined

  constructor(bitsPerSecond: number | null, clock = new Clock()) {
    this.clock = clock
    this.capacity = (bitsPerSecond ?? Infinity) / 8000
  }

  add(flow: Flow): void {
    this.flows.set(flow, { flow, demand: 0, carried: 0, sent: 0, sentAt: undefined })
    this.wake(flow.startAt)
  }

  remove(flow: Flow): void {
    this.flows.delete(flow)
  }

  close(): void {
    this.flows.clear()
    this.cancelWake?.()
    clearTimeout(this.ticker)
  }

  private wake(time: number): void {
    if (time >= this.wakeAt) return
    this.wakeAt = time
    this.cancelWake?.()
    this.cancelWake = this.clock.at(Math.max(time, this.tickedAt + 1), () => this.tick())
  }

  private tick(): void {
    const now = performance.now()
    let next = Infinity
    const started: Progress[] = []
    for (const progress of this.flows.values()) {
      const { flow } = progress
      if (flow.startAt > now) next = Math.min(next, flow.startAt)
      else {
        progress.demand = flow.demand()
        started.push(progress)
      }
    }
    const share = fairShare(started, this.capacity)
    const silence = Math.min(1000, started.length / smallWritesPerMillisecond)
    const dueTo = ({ flow, demand, carried }: Progress): number =>
      Math.min(Math.min(demand, share) * (now - Math.max(this.tickedAt, flow.startAt)), flow.bytes + 1 - carried)
    const room = this.capacity * (tickMilliseconds + lateMilliseconds + this.clock.slack)
    const scale = Math.min(1, room / started.reduce((total, progress) => total + dueTo(progress), 0))
    for (const progress of started) {
      const { flow } = progress
      const rate = Math.min(progress.demand, share)
      progress.carried += scale * dueTo(progress)
      this.deliver(progress, now, silence)
      if (progress.sent === flow.bytes) this.flows.delete(flow)
      else next = Math.min(next, now + Math.min(1000, (flow.bytes - progress.carried) / rate))
    }
    this.tickedAt = now
    this.wakeAt = Infinity
    this.cancelWake?.()
    this.wake(next)
    // Only a first and a last byte must be on time. Between them a plain timer will do, and spares the processor.
    clearTimeout(this.ticker)
    if (started.length > 0 && this.flows.size > 0) this.ticker = setTimeout(() => this.tick(), tickMilliseconds)
  }

  private deliver(progress: Progress, now: number, silence: number): void {
    const { flow, carried, sent, sentAt = -Infinity } = progress
    const owed = Math.min(flow.bytes, Math.floor(carried)) - sent
    if (owed < writeBytes && carried < flow.bytes && now - sentAt < silence) return
    progress.sent += owed
    progress.sentAt = now
    flow.send(owed)
  }
}
