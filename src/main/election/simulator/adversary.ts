import type { Choice } from '#shared/election/scenario.ts'
import { ticksPerUnit } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'
import type { PendingEvent } from './network.ts'
import type { Simulator } from './simulator.ts'

export type ManualChoice = Exclude<Choice, { run: number }>

/** Keeps steps chosen by hand apart in time, so that each can be seen. */
const gapTicks = ticksPerUnit / 5

/** JSON in which the order of keys does not count. */
function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  )
}

/** Takes the steps that a user or the verifier chose, by holding back everything else. */
export class Adversary {
  /** What was delivered by hand since this was last cleared, named as `owed` names it. */
  readonly served = new Set<string>()
  private readonly simulator: Simulator

  constructor(simulator: Simulator) {
    this.simulator = simulator
  }

  /** `rank` counts from 1, and only serves to word a refusal. */
  take(choice: ManualChoice, rank: number): void {
    const { simulator } = this
    const position = 'start' in choice ? choice.start : choice.deliver
    if ('deliver' in choice && simulator.isWaiting(position - 1)) this.take({ start: position }, rank)

    const pending = this.takePending()
    const event = this.find(choice, pending)
    const sync = simulator.scenario.mode === 'sync'
    const others = pending.filter((other) => other !== event)
    const earliest = others.reduce((least, { tick }) => Math.min(least, tick), Infinity)
    // In rounds, only the order within the current one is free, though a message still wakes its receiver.
    if (!event || (sync && event.channel >= 0 && event.tick > earliest))
      throw new ProblemError('choice-impossible', { choice: rank, position })

    const gap = sync || simulator.steps === 0 ? 0 : gapTicks
    const now = Math.max(simulator.now + gap, event.channel < 0 ? Math.min(event.tick, earliest) : event.tick)
    simulator.network.putBack(others, now, earliest < now ? now + gap - earliest : 0)
    simulator.recorder?.recordManualChoice()
    simulator.node.forceDraws(choice.draws)
    if ('start' in choice) simulator.start(position - 1)
    else simulator.deliver(position - 1, choice.from === 'right', event.id, event.content)
    simulator.node.forceDraws()
    this.served.add(this.nameOf(event))
  }

  /** The whole ring as text, and what a fair run must get round to from here. */
  survey(): { picture: string; owed: string[] } {
    const { simulator } = this
    const pending = this.takePending()
    simulator.network.putBack(pending, simulator.now)
    const messages = pending.toSorted((one, other) => one.channel - other.channel).map(describe)
    const states = simulator.ring.ids.map((_, process) => simulator.stateOf(process))
    return {
      picture: canonical([states, simulator.leaderCount, simulator.scenario.fifo ? messages : messages.sort()]),
      owed: pending.map((event) => this.nameOf(event)),
    }
  }

  private nameOf(event: PendingEvent): string {
    return this.simulator.scenario.fifo ? String(event.channel) : describe(event)
  }

  private takePending(): PendingEvent[] {
    const { simulator } = this
    return simulator.network.takeAll().filter(({ channel }) => channel >= 0 || simulator.isWaiting(~channel))
  }

  private find(choice: ManualChoice, pending: PendingEvent[]): PendingEvent | undefined {
    const { size, fifo } = this.simulator.scenario
    if ('start' in choice) return pending.find(({ channel }) => channel === ~(choice.start - 1))
    if (choice.deliver > size) return undefined
    const wanted = choice.deliver - 1 + (choice.from === 'right' ? size : 0)
    const deliverable = pending.filter(({ channel }) => channel === wanted).slice(0, fifo ? 1 : undefined)
    if (choice.message === undefined) return deliverable[choice.index ?? 0]
    const content = canonical(choice.message)
    return deliverable.find((event) => canonical(event.content) === content)
  }
}

const describe = ({ channel, content }: PendingEvent): string => `${channel} ${canonical(content)}`
