import { lectureOf } from '../algorithm-choice.ts'
import { TextUnpacker } from '../packed-text.ts'
import type { RunResult } from '../run.ts'
import { messageFates, stepKinds, ticksPerUnit, type Trace } from '../trace.ts'
import type { Counts, MessageView, ProcessView, Role, StepView } from './views.ts'

/** How many values of a rising list are at most `limit`. */
function countUpTo(rising: ArrayLike<number>, limit: number): number {
  let low = 0
  for (let high = rising.length; low < high;) {
    const middle = (low + high) >> 1
    if (rising[middle] <= limit) low = middle + 1
    else high = middle
  }
  return low
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, offset) => from + offset)

/** Any moment of a traced run, at once. "At step s" means just after it, and step 0 is before anything moves. */
export class Replay {
  readonly result: RunResult
  readonly trace: Trace
  readonly lecture: ReturnType<typeof lectureOf>
  readonly size: number
  /** The last step. */
  readonly length: number
  readonly messageCount: number
  private readonly texts: TextUnpacker
  private readonly ids: number[]
  private readonly initiators: Set<number>
  private readonly manual: Set<number>
  private readonly ticks: Float64Array
  private readonly stepsOfProcess: number[][]
  /** By message; 0 where it is never delivered. */
  private readonly deliveredAt: Int32Array
  private readonly copies: number[] = []
  /** By process, where it happens. */
  private readonly electedAt = new Map<number, number>()

  constructor(result: RunResult) {
    const { trace, ring } = result
    if (!trace || !ring) throw new Error('This run has no trace')
    const { steps, messages } = trace
    this.result = result
    this.trace = trace
    this.lecture = lectureOf(result.scenario.algorithm)
    this.size = result.size
    this.length = steps.kind.length
    this.messageCount = messages.step.length
    this.texts = new TextUnpacker(trace.texts)
    this.ids = ring.ids
    this.initiators = new Set(ring.initiators)
    this.manual = new Set(trace.manual)

    this.ticks = new Float64Array(this.length + 1)
    this.stepsOfProcess = ring.ids.map(() => [])
    this.deliveredAt = new Int32Array(this.messageCount)
    for (let index = 0; index < this.length; index++) {
      this.ticks[index + 1] = this.ticks[index] + steps.wait[index]
      this.stepsOfProcess[steps.process[index]].push(index + 1)
      if (steps.message[index] >= 0) this.deliveredAt[steps.message[index]] = index + 1
    }
    const copy = messageFates.indexOf('copy')
    for (let id = messages.fate.indexOf(copy); id >= 0; id = messages.fate.indexOf(copy, id + 1)) this.copies.push(id)
    for (const step of trace.elections) this.electedAt.set(steps.process[step - 1], step)
  }

  timeOf(step: number): number {
    return this.ticks[step] / ticksPerUnit
  }

  /** The last step taken by that time. Several steps may share a time. */
  stepAtTime(time: number): number {
    return Math.max(0, countUpTo(this.ticks, time * ticksPerUnit + 1e-6) - 1)
  }

  /** The steps of one process, in order. */
  stepsOf(position: number): readonly number[] {
    return this.stepsOfProcess[position - 1]
  }

  /** As JSON, the state in which a step leaves its process. */
  stateText(step: number): string {
    return this.texts.text(this.trace.steps.state[step - 1])
  }

  step(step: number): StepView {
    const { steps, messages, draws } = this.trace
    const process = steps.process[step - 1]
    const consumed = steps.message[step - 1]
    return {
      step,
      kind: stepKinds[steps.kind[step - 1]],
      time: this.timeOf(step),
      position: process + 1,
      consumed: consumed < 0 ? undefined : this.message(consumed),
      sent: range(countUpTo(messages.step, step - 1), countUpTo(messages.step, step)).map((id) => this.message(id)),
      draws: draws[step] ?? [],
      manual: this.manual.has(step),
      elected: this.electedAt.get(process) === step,
    }
  }

  /** Ids follow the order of sending, from 0 to `messageCount` − 1. */
  message(id: number): MessageView {
    const { messages, steps } = this.trace
    const sentStep = messages.step[id]
    const sender = steps.process[sentStep - 1]
    const leftward = messages.leftward[id] === 1
    const content = this.texts.value(messages.content[id])
    const deliveredStep = this.deliveredAt[id] || undefined
    const fate = messageFates[messages.fate[id]]
    const planned = this.ticks[sentStep] + messages.delay[id]
    // One that was held back past the end of the trace must not seem to have arrived.
    const expected = fate === 'lost' ? planned : Math.max(planned, this.ticks[this.length] + ticksPerUnit / 10)
    return {
      id,
      from: sender + 1,
      to: ((sender + (leftward ? this.size - 1 : 1)) % this.size) + 1,
      side: leftward ? 'left' : 'right',
      content,
      label: this.lecture.messageLabel(content),
      fate,
      sentStep,
      sentTime: this.timeOf(sentStep),
      deliveredStep,
      arrivalTime: deliveredStep ? this.timeOf(deliveredStep) : expected / ticksPerUnit,
    }
  }

  /** The messages on their way at a step, oldest first. A lost one is never among them. */
  inFlight(step: number, limit = Infinity): MessageView[] {
    const { messages } = this.trace
    const lost = messageFates.indexOf('lost')
    const found: MessageView[] = []
    for (let id = 0, sent = countUpTo(messages.step, step); id < sent && found.length < limit; id++) {
      const delivered = this.deliveredAt[id]
      if (delivered > step || (delivered === 0 && messages.fate[id] !== lost)) found.push(this.message(id))
    }
    return found
  }

  process(position: number, step: number): ProcessView {
    const { steps, initialStates } = this.trace
    const own = this.stepsOf(position)
    const latest: number | undefined = own[countUpTo(own, step) - 1]
    const state = this.texts.value(latest ? steps.state[latest - 1] : initialStates[position - 1])
    const id = this.result.algorithm.anonymous ? null : this.ids[position - 1]
    return {
      position,
      id,
      name: id === null ? `P${position}` : String(id),
      initiator: this.initiators.has(position),
      role: this.roleOf(position, latest, state),
      state,
      label: this.lecture.stateLabel(state),
    }
  }

  processes(step: number): ProcessView[] {
    return this.ids.map((_, process) => this.process(process + 1, step))
  }

  counts(step: number): Counts {
    const { messages, phaseStarts, elections } = this.trace
    const posted = countUpTo(messages.step, step)
    return {
      messages: posted - countUpTo(this.copies, posted - 1),
      phases: phaseStarts.findLast((start) => start.step <= step)?.phase ?? 0,
      time: this.timeOf(step),
      leaders: countUpTo(elections, step),
    }
  }

  /** The step that opens the next phase, or the last step. */
  nextPhase(step: number): number {
    return this.trace.phaseStarts.find((start) => start.step > Math.max(1, step))?.step ?? this.length
  }

  /** The step that opened this phase, or the one before if `step` opens it; else 0. */
  previousPhase(step: number): number {
    return this.trace.phaseStarts.findLast((start) => start.step < step && start.step > 1)?.step ?? 0
  }

  private roleOf(position: number, latest: number | undefined, state: unknown): Role {
    if (latest === undefined) return this.initiators.has(position) ? 'waiting' : 'passive'
    const kind = stepKinds[this.trace.steps.kind[latest - 1]]
    if (kind === 'crash' || kind === 'discard') return 'crashed'
    if (latest >= (this.electedAt.get(position - 1) ?? Infinity)) return 'leader'
    return this.initiators.has(position) && this.lecture.isActive(state, this.ids[position - 1]) ? 'active' : 'passive'
  }
}
