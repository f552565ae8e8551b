import { mix } from './int-tables.ts'
import { emptyQueue, type Queues } from './queues.ts'
import { stage, type Successor, type Transitions } from './transitions.ts'

export interface Ring {
  /** In ring order. All 0 for an anonymous algorithm. */
  ids: number[]
  initiators: boolean[]
  tags: number
}

/** Quicker than `set` on the short vectors of most searches. */
function copy(from: Int32Array, to: Int32Array): void {
  for (let at = 0; at < from.length; at++) to[at] = from[at]
}

/** The steps that can be taken: each is the slot that it consumes, and for a channel the message. */
export class Moves {
  readonly slots: number[] = []
  readonly messages: number[] = []
  count = 0

  add(slot: number, message: number): void {
    this.slots[this.count] = slot
    this.messages[this.count++] = message
  }
}

/**
 * One global state, changed in place, as a vector of slots: each process's local state, each one's channel from the
 * left, on a two-way ring each one's channel from the right, and last the number of leaders.
 */
export class World {
  readonly size: number
  readonly twoWay: boolean
  readonly slots: Int32Array
  readonly transitions: Transitions
  readonly queues: Queues
  /** A channel that would hold more is taken to grow without bound. */
  readonly maxQueueLength: number
  hash = 0
  private readonly marked: Int32Array
  private markedHash = 0

  constructor({ ids, initiators, tags }: Ring, transitions: Transitions, queues: Queues) {
    const size = (this.size = ids.length)
    this.twoWay = transitions.machine.bidirectional
    this.slots = new Int32Array(size * (this.twoWay ? 3 : 2) + 1)
    this.marked = this.slots.slice()
    this.transitions = transitions
    this.queues = queues
    this.maxQueueLength = 200 + 2 * size
    ids.forEach((id, at) => this.set(at, transitions.blank({ id, size, initiator: initiators[at], tags })))
  }

  get leaders(): number {
    return this.slots[this.slots.length - 1]
  }

  stageOf(process: number): number {
    return this.transitions.stages[this.slots[process]]
  }

  processOf(slot: number): number {
    const { size } = this
    return slot < size ? slot : slot < 2 * size ? slot - size : slot - 2 * size
  }

  /** The slot of the channel that a process sends on. */
  channelOf(process: number, leftward: number): number {
    const { size } = this
    return leftward ? 2 * size + (process === 0 ? size : process) - 1 : size + (process + 1 === size ? 0 : process + 1)
  }

  /** Adds what a process can do. Equal messages in a channel count once. */
  addMovesOf(process: number, moves: Moves): void {
    if (this.stageOf(process) !== stage.receive) return moves.add(process, 0)
    this.addDeliveries(this.size + process, moves)
    if (this.twoWay) this.addDeliveries(2 * this.size + process, moves)
  }

  successors(slot: number, message: number): Successor[] {
    return this.transitions.successors(this.slots[this.processOf(slot)], message * 2 + Number(slot >= 2 * this.size))
  }

  /** Takes a step. False where a channel overflowed, which leaves the state half changed. */
  apply(slot: number, message: number, { local, newLeaders, sends }: Successor): boolean {
    const { slots, queues } = this
    const process = this.processOf(slot)
    if (slot !== process) this.set(slot, queues.remove(slots[slot], message))
    if (local !== slots[process]) this.set(process, local)
    if (newLeaders) this.set(slots.length - 1, this.leaders + 1)
    for (let at = 0; at < sends.length; at++) {
      const channel = this.channelOf(process, sends[at] & 1)
      if (queues.length[slots[channel]] >= this.maxQueueLength) return false
      this.set(channel, queues.add(slots[channel], sends[at] >> 1))
    }
    return true
  }

  /** Makes the present slots, whose hash is given, the state that `undo` goes back to. */
  mark(hash: number): void {
    this.hash = this.markedHash = hash
    copy(this.slots, this.marked)
  }

  undo(): void {
    this.hash = this.markedHash
    copy(this.marked, this.slots)
  }

  private addDeliveries(channel: number, moves: Moves): void {
    const { queues } = this
    let queue = this.slots[channel]
    if (queue === emptyQueue) return
    if (queues.fifo) return moves.add(channel, queues.first[queue])
    for (let added = -1; queue !== emptyQueue; queue = queues.allButLast[queue])
      if (queues.last[queue] !== added) moves.add(channel, (added = queues.last[queue]))
  }

  private set(slot: number, value: number): void {
    const old = this.slots[slot]
    this.slots[slot] = value
    this.hash ^= mix(slot, old) ^ mix(slot, value)
  }
}
