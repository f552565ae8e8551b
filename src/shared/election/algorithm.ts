export type Side = 'left' | 'right'

/** What a handler knows of its process, and what it can do. */
export interface Node<Message> {
  /** This process's identity. Absent when the algorithm declares `anonymous: true`. */
  readonly id: number
  /** The number of processes. */
  readonly size: number
  readonly initiator: boolean
  /** The tag range chosen for the run, for `random(node.tags)`. It is `size` unless set. */
  readonly tags: number
  /** Sends to the right by default; `'left'` needs `bidirectional: true`. */
  send(message: Message, side?: Side): void
  /** An integer from 1 to `count`: seeded in a run, and every value in the verifier. */
  random(count: number): number
  /** Declares this process the leader, for good. */
  elect(): void
}

/** A leader-election algorithm. Handlers change `state` in place; states and messages are plain data. */
export interface Algorithm<State = unknown, Message = unknown> {
  name: string
  anonymous?: boolean
  bidirectional?: boolean
  /** Runs on every process, before anything moves. */
  init(node: Node<Message>): State
  /** Runs on initiators only, before their first receipt. */
  start(state: State, node: Node<Message>): void
  receive(state: State, message: Message, node: Node<Message>, from: Side): void
}
