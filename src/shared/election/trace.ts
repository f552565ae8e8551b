/** Time moves in whole ticks, so that a run is the same on every machine. One unit is a mean delay, or a round. */
export const ticksPerUnit = 100

/** The largest ring that the player animates. */
export const maxAnimatedSize = 200

/** A longer run goes on to its end, but its trace stops here. */
export const maxTracedSteps = 300_000

/** `discard` is a message that reaches a crashed process. */
export const stepKinds = ['start', 'receive', 'crash', 'discard'] as const
export type StepKind = (typeof stepKinds)[number]

/** `copy` is the extra message that a duplicating channel makes of the one before. */
export const messageFates = ['sent', 'lost', 'copy'] as const
export type MessageFate = (typeof messageFates)[number]

/** A JSON text, or an earlier entry's with its middle replaced. */
export type PackedText = string | [base: number, keptAtStart: number, keptAtEnd: number, middle: string]

/** A whole run, packed in columns. Read it through `Replay`. Processes count from 0 here, and steps from 1. */
export interface Trace {
  /** The states and message contents that the columns point into. */
  texts: PackedText[]
  initialStates: number[]
  /** Step s is at index s − 1. */
  steps: {
    kind: number[]
    /** Ticks since the step before. */
    wait: number[]
    process: number[]
    /** The message consumed, or −1. */
    message: number[]
    state: number[]
  }
  /** In the order of sending; a message's id is its index. */
  messages: {
    step: number[]
    /** 1 where it goes to the left. */
    leftward: number[]
    content: number[]
    fate: number[]
    /** Ticks from its sending to the arrival first planned. */
    delay: number[]
  }
  /** By step, where there are any. */
  draws: Record<number, number[]>
  /** The steps chosen by hand. */
  manual: number[]
  /** The steps at which a process became a leader. */
  elections: number[]
  /** Each step that takes a process to a phase that none had reached. */
  phaseStarts: { step: number; phase: number }[]
  /** False where the run went on past the trace. */
  complete: boolean
}
