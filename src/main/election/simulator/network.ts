import type { Scenario } from '#shared/election/scenario.ts'
import { ticksPerUnit } from '#shared/election/trace.ts'
import { Random } from '#shared/random.ts'
import { CalendarQueue } from './calendar-queue.ts'
import { delayTable, streams } from './chance.ts'
import type { ProcessTable } from './process-table.ts'
import type { Recorder } from './recorder.ts'

/**
 * Channel p brings messages to process p from its left, and channel size + p from its right.
 * A negative channel, ~p, stands for the start of initiator p.
 */
export interface PendingEvent {
  tick: number
  channel: number
  id: number
  content: unknown
}

/** The channels of a ring: their delays, their order and their faults. */
export class Network {
  readonly queue: CalendarQueue
  sent = 0
  lost = 0
  duplicated = 0
  private readonly scenario: Scenario
  private readonly size: number
  private readonly recorder: Recorder | undefined
  private readonly random = new Random(0)
  private readonly delays: Uint16Array
  private readonly horizon: number
  private readonly faulty: boolean
  /** The process at the left end of the slow link, or −1. */
  private readonly slowLink: number
  private readonly table: ProcessTable
  /** False where overtaking is allowed, or cannot happen as all delays are equal. */
  private readonly keepsOrder: boolean

  constructor(scenario: Scenario, table: ProcessTable, recorder?: Recorder) {
    const { size, mode, delay, fifo } = scenario
    this.scenario = scenario
    this.size = size
    this.table = table
    this.recorder = recorder
    this.delays = delayTable(scenario)
    this.faulty = scenario.loss > 0 || scenario.duplication > 0
    this.slowLink = mode === 'async' && delay === 'slow-link' ? scenario.slowLink - 1 : -1
    const longest = this.delays[this.delays.length - 1] * (this.slowLink < 0 ? 1 : scenario.slowFactor)
    this.horizon = Math.max(longest, Math.ceil(scenario.stagger * ticksPerUnit))
    this.queue = new CalendarQueue(this.horizon)
    this.keepsOrder = fifo && (this.delays.length > 1 || scenario.choices.length > 0)
  }

  restart(seed: number): void {
    this.random.reseed(seed, streams.network)
    this.queue.restart(0)
    this.sent = this.lost = this.duplicated = 0
  }

  planStart(process: number): void {
    const { stagger, mode } = this.scenario
    const grain = mode === 'sync' ? ticksPerUnit : 1
    const wait = stagger > 0 ? this.random.below(Math.floor((stagger * ticksPerUnit) / grain) + 1) * grain : 0
    this.queue.add(wait, ~process, -1, null)
  }

  send(sender: number, leftward: boolean, content: unknown): void {
    const { size } = this
    const receiver = leftward ? (sender === 0 ? size : sender) - 1 : sender + 1 === size ? 0 : sender + 1
    const slow = (leftward ? receiver : sender) === this.slowLink
    const id = this.sent++ + this.duplicated
    if (this.faulty) return this.sendWithFaults(receiver, leftward, slow, id, content)
    const wait = this.post(receiver, leftward, slow, id, content)
    this.recorder?.recordMessage(leftward, content, 'sent', wait)
  }

  /** Takes out everything that is due, in the order of sending. `putBack` must follow. */
  takeAll(): PendingEvent[] {
    const { queue } = this
    const events: PendingEvent[] = []
    for (; queue.peek(); queue.pop())
      events.push({ tick: queue.tick, channel: queue.channel, id: queue.id, content: queue.content })
    return events.sort((one, other) => one.id - other.id)
  }

  /** Sets the clock to `now`, and plans `events` again, `lateBy` ticks later than they were. */
  putBack(events: PendingEvent[], now: number, lateBy = 0): void {
    const { queue, table, size } = this
    queue.restart(now)
    for (const { tick, channel, id, content } of events) {
      const wait = Math.min(tick + lateBy - now, this.horizon)
      queue.add(wait, channel, id, content)
      if (channel >= 0) table.setLastArrival(channel % size, channel >= size, now + wait)
    }
  }

  private sendWithFaults(receiver: number, leftward: boolean, slow: boolean, id: number, content: unknown): void {
    const { random, scenario, recorder } = this
    if (random.next() < scenario.loss) {
      this.lost++
      return recorder?.recordMessage(leftward, content, 'lost', ticksPerUnit)
    }
    const wait = this.post(receiver, leftward, slow, id, content)
    recorder?.recordMessage(leftward, content, 'sent', wait)
    if (random.next() < scenario.duplication) {
      this.duplicated++
      const copyWait = this.post(receiver, leftward, slow, id + 1, content)
      recorder?.recordMessage(leftward, content, 'copy', copyWait)
    }
  }

  /** Gives the ticks until the message arrives. */
  private post(receiver: number, leftward: boolean, slow: boolean, id: number, content: unknown): number {
    const { delays, table, queue } = this
    let wait = delays[delays.length > 1 ? this.random.below(delays.length) : 0]
    if (slow) wait *= this.scenario.slowFactor
    if (this.keepsOrder) {
      const ahead = table.lastArrival(receiver, leftward) - queue.tick
      if (ahead > wait) wait = ahead | 0
      else table.setLastArrival(receiver, leftward, queue.tick + wait)
    }
    queue.add(wait, leftward ? this.size + receiver : receiver, id, content)
    return wait
  }
}
