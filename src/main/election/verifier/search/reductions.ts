import { emptyQueue } from '../model/queues.ts'
import { relay, stage } from '../model/transitions.ts'
import type { Moves, World } from '../model/world.ts'

/**
 * Steps at different processes commute, and a step that can be taken stays so until it is. So it is enough to try
 * the moves of some processes, provided that no step of the others can give those a new move first. Every dead end
 * and every election is then still reached, unless a cycle puts the other processes off for ever.
 */
export interface Reduction {
  /** Adds the moves to try. `after` is the process that moved last, or −1. */
  choose(world: World, moves: Moves, after: number): void
  /** Adds a move that is taken at once, with no state stored before it, if there is one. */
  addForced?(world: World, moves: Moves): void
  /** How cycles in the reduced graph are to be read. */
  cycles: 'all-fair' | 'fair-if-every-move-is-taken' | 'inconclusive'
}

function addAll(world: World, moves: Moves): void {
  for (let process = 0; process < world.size; process++) world.addMovesOf(process, moves)
}

function addFirstAt(wanted: number, world: World, moves: Moves, after: number): boolean {
  for (let turn = 0, process = after + 1; turn < world.size; turn++, process++) {
    if (process === world.size) process = 0
    if (world.stageOf(process) !== wanted) continue
    moves.add(process, 0)
    return true
  }
  return false
}

/** `init` comes before anything moves, in the order of the ring, so the last process tells whether any is left. */
export function addInit(world: World, moves: Moves, after: number): boolean {
  return world.stageOf(world.size - 1) === stage.init && addFirstAt(stage.init, world, moves, after)
}

export const noReduction: Reduction = { choose: addAll, cycles: 'fair-if-every-move-is-taken' }

/** Nothing can happen to an initiator before it starts, and a start is on no cycle. This suits any ring. */
export const startsFirst: Reduction = {
  choose(world, moves, after) {
    if (!addFirstAt(stage.start, world, moves, after)) addAll(world, moves)
  },
  cycles: 'fair-if-every-move-is-taken',
}

/**
 * Without FIFO, deliveries to a relay commute even with each other, so on a one-way ring they are made at once. A local
 * state passes for a relay until a message changes it; a search that relied on it must then start again. One that ends
 * without that has delivered there every message that any run could. Messages must stop somewhere, so on a ring of
 * relays the first process is an ordinary one.
 */
const relaysFirst: Reduction = {
  ...startsFirst,
  addForced(world, moves) {
    const { size, slots, queues } = world
    const { relays } = world.transitions
    let hasStop = false
    for (let process = size - 1; process >= 0; process--) {
      const local = slots[process]
      const message = queues.last[slots[size + process]]
      const hasMail = slots[size + process] !== emptyQueue
      if (hasMail && relays[local] !== relay.ruledOut) world.successors(size + process, message)
      if (relays[local] === relay.ruledOut) hasStop = true
      else if (hasMail && (hasStop || process > 0)) {
        relays[local] = relay.assumed
        return moves.add(size + process, message)
      } else if (hasMail) for (let other = 0; other < size; other++) relays[slots[other]] = relay.assumed
    }
  },
}

/**
 * On a one-way FIFO ring a process has one move at most, so any process will do, and only draws branch. They are put
 * off, so that runs merge before they branch again. No cycle leaves a process out: its successor would run out of
 * messages, then the next, and so on round the ring.
 */
export const oneAtATime: Reduction = {
  choose(world, moves, after) {
    let drawing = world.size
    for (let turn = 0, process = after + 1; turn < world.size; turn++, process++) {
      if (process === world.size) process = 0
      world.addMovesOf(process, moves)
      if (moves.count === 0) continue
      if (world.successors(moves.slots[0], moves.messages[0]).length === 1) return
      moves.count = 0
      drawing = Math.min(drawing, process)
    }
    if (drawing < world.size) world.addMovesOf(drawing, moves)
  },
  cycles: 'all-fair',
}

/**
 * On a two-way FIFO ring, two messages that head for each other shield the processes between them: whatever else is
 * sent their way waits behind one of the two. The nearest such pair is tried.
 */
const facingPair: Reduction = {
  choose(world, moves, after) {
    if (addFirstAt(stage.start, world, moves, after)) return
    const { size, slots } = world
    let rightward = -size
    let nearest = size
    let left = 0
    for (let turn = 0; turn < 2 * size && nearest > 0; turn++) {
      const process = turn < size ? turn : turn - size
      if (slots[size + process] !== emptyQueue) rightward = turn
      if (slots[2 * size + process] === emptyQueue || turn - rightward >= nearest) continue
      nearest = turn - rightward
      left = rightward
    }
    if (nearest === size) return addAll(world, moves)
    world.addMovesOf(left % size, moves)
    if (nearest > 0) world.addMovesOf((left + nearest) % size, moves)
  },
  cycles: 'inconclusive',
}

export function bestReduction(twoWay: boolean, fifo: boolean): Reduction {
  if (twoWay) return fifo ? facingPair : startsFirst
  return fifo ? oneAtATime : relaysFirst
}
