import { TextPacker } from '#shared/election/packed-text.ts'
import {
  maxTracedSteps,
  type MessageFate,
  messageFates,
  type StepKind,
  stepKinds,
  type Trace,
} from '#shared/election/trace.ts'
import { declaredPhase } from './process-table.ts'

const maxMessages = 2 * maxTracedSteps
const maxCharacters = 16_000_000
const messageSeries = -1

interface StepFacts {
  kind: StepKind
  tick: number
  process: number
  message: number
  mostDraws: number
}

/** Writes down a run as it happens. Messages, draws and elections belong to the step that is recorded next. */
export class Recorder {
  private readonly packer = new TextPacker()
  readonly trace: Trace = {
    texts: this.packer.texts,
    initialStates: [],
    steps: { kind: [], wait: [], process: [], message: [], state: [] },
    messages: { step: [], leftward: [], content: [], fate: [], delay: [] },
    draws: {},
    manual: [],
    elections: [],
    phaseStarts: [],
    complete: true,
  }
  private step = 1
  private tick = 0
  private phase = 0
  private full = false

  recordInitialState(process: number, state: unknown): void {
    this.trace.initialStates.push(this.pack(state, process))
    delete this.trace.draws[1]
  }

  recordMessage(leftward: boolean, content: unknown, fate: MessageFate, delay: number): void {
    if (this.full) return
    const { messages } = this.trace
    messages.step.push(this.step)
    messages.leftward.push(Number(leftward))
    messages.content.push(this.pack(content, messageSeries))
    messages.fate.push(messageFates.indexOf(fate))
    messages.delay.push(delay)
  }

  recordDraw(draw: number): void {
    if (!this.full) (this.trace.draws[this.step] ??= []).push(draw)
  }

  recordElection(): void {
    if (!this.full) this.trace.elections.push(this.step)
  }

  recordManualChoice(): void {
    if (!this.full) this.trace.manual.push(this.step)
  }

  recordStep({ kind, tick, process, message, mostDraws }: StepFacts, state: unknown): void {
    const { trace } = this
    if (this.full) {
      trace.complete = false
      return
    }
    const { steps } = trace
    steps.kind.push(stepKinds.indexOf(kind))
    steps.wait.push(tick - this.tick)
    steps.process.push(process)
    steps.message.push(message)
    steps.state.push(this.pack(state, process))
    const phase = Math.max(1, mostDraws, declaredPhase(state))
    if (phase > this.phase) trace.phaseStarts.push({ step: this.step, phase: (this.phase = phase) })
    this.tick = tick
    this.full =
      this.step++ >= maxTracedSteps ||
      trace.messages.step.length > maxMessages ||
      this.packer.characters > maxCharacters
  }

  private pack(value: unknown, series: number): number {
    return this.packer.add(JSON.stringify(value ?? null), series)
  }
}
