import type { Side } from './algorithm.ts'

export type Assumption = 'fifo' | 'unique-ids' | 'no-loss' | 'no-duplication' | 'no-crash' | 'several-tags'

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

/**
 * The default export of an algorithm's `lecture.ts`: all that the window knows of it, since only the engine loads the
 * handlers. Its words are in the folder's texts: `summary`, `legend`, the lines of `code`, and a sentence for each of
 * its `rules`.
 */
export interface Lecture<State = unknown, Message = unknown> {
  /** The algorithm's `name`. Where it is not a proper name, a `title` in the texts translates it. */
  title: string
  /** Lists go from the lowest to the highest. */
  order: number
  assumptions: Assumption[]
  /** As the algorithm declares. */
  anonymous?: boolean
  /** Whether it draws from `node.tags`. */
  usesTags?: boolean
  /** What gives it away in the name of a student's file, where the folder's name is not enough. */
  spellings?: RegExp
  /** Measured peaks in bytes, garbage included. `perListedId` is for initiators that list every id they receive. */
  memory?: { perProcess: number; perListedId?: number }
  /** For each rule, the lines of the pseudo-code that it runs, from 1. */
  highlights: Record<string, number[]>
  started(state: State): Firing
  received(receipt: Receipt<State, Message>): Firing
  /** Whether an initiator is still in the race. */
  isActive(state: State, id: number): boolean
  stateLabel(state: State): string
  messageLabel(message: Message): string
}
