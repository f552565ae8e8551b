import type { Side } from '../algorithm.ts'
import type { Choice } from '../scenario.ts'
import type { MessageFate, StepKind } from '../trace.ts'

/** `waiting` is an initiator that has not started. One that is out of the race, or never in it, is `passive`. */
export type Role = 'waiting' | 'active' | 'passive' | 'leader' | 'crashed'

export interface ProcessView {
  position: number
  /** Null for an anonymous algorithm. */
  id: number | null
  /** Its id, or P and its position where it has none. */
  name: string
  initiator: boolean
  role: Role
  state: unknown
  /** A few characters of its state; may be empty. */
  label: string
}

export interface MessageView {
  id: number
  /** Positions. */
  from: number
  to: number
  /** The way that it travels. On a ring of two, only this tells the channels apart. */
  side: Side
  content: unknown
  label: string
  fate: MessageFate
  sentStep: number
  sentTime: number
  /** Absent where it is lost, or still on its way when the trace ends. */
  deliveredStep?: number
  /** When it is delivered; if it never is, when it would have been. */
  arrivalTime: number
}

export interface StepView {
  /** From 1. */
  step: number
  kind: StepKind
  time: number
  position: number
  consumed?: MessageView
  /** Lost messages and a channel's copies included. */
  sent: MessageView[]
  draws: number[]
  manual: boolean
  /** Whether this step made its process a leader. */
  elected: boolean
}

export interface Counts {
  messages: number
  phases: number
  time: number
  leaders: number
}

/** A step that the adversary may choose next: a start, or the delivery of `message`. */
export interface Move {
  choice: Choice
  position: number
  message?: MessageView
}
