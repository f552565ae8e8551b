import type { Language } from '#shared/language.ts'
import type { Side } from '../algorithm.ts'

export type Bilingual = Record<Language, string>

export type Assumption = 'fifo' | 'unique-ids' | 'no-loss' | 'no-duplication' | 'no-crash' | 'several-tags'

export interface CodeLine extends Bilingual {
  indent: number
  /** The line is highlighted when one of these rules fires. */
  rules: string[]
}

/** A receipt, as seen from outside the algorithm. */
export interface Receipt<State, Message> {
  id: number
  size: number
  initiator: boolean
  before: State
  after: State
  message: Message
  from: Side
  sent: Message[]
  elected: boolean
}

/** A rule's name, and the values for the slots of its sentence. `{p}` is always the process, and `{m}` the message. */
export type Firing = [rule: string, values?: Record<string, unknown>]

/** What the lecture says about an algorithm, kept apart so that the algorithm's file holds only its handlers. */
export interface Lecture<State = unknown, Message = unknown> {
  title: string
  summary: Bilingual
  assumptions: Assumption[]
  anonymous: boolean
  bidirectional: boolean
  /** Whether it draws from the scenario's tag range. */
  usesTags: boolean
  /** How to read a message's label. */
  legend: Bilingual
  code: CodeLine[]
  /** By rule. */
  sentences: Record<string, Bilingual>
  started(state: State): Firing
  received(receipt: Receipt<State, Message>): Firing
  /** Whether an initiator is still in the race. */
  isActive(state: State, id: number): boolean
  stateLabel(state: State): string
  messageLabel(message: Message): string
}

export function line(indent: number, en: string, fr: string, ...rules: string[]): CodeLine {
  return { indent, en, fr, rules }
}
