import type { Budget } from '../budget.ts'
import { IntList } from '../model/int-tables.ts'
import { stage, type Successor } from '../model/transitions.ts'
import { Moves, type World } from '../model/world.ts'
import { Graph, type Link, nowhere } from './graph.ts'
import { addInit, type Reduction } from './reductions.ts'
import { StateStore } from './state-store.ts'

export interface Step {
  slot: number
  message: number
  successor: Successor
  isInit: boolean
}

export interface Strategy {
  reduction: Reduction
  /** How many steps with no alternative may follow a move before a state is stored. */
  stride: number
}

/** What the search for cycles takes, on top of the graph. */
const analysisBytesPerState = 28

/** Builds one ring's state graph, breadth first. State 0 is the one before `init`. */
export class Explorer {
  readonly world: World
  readonly strategy: Strategy
  readonly graph = new Graph()
  readonly store = new StateStore()
  steps = 0
  /** The first found. */
  deadEnd = nowhere
  overflowed = false
  private firstTwoLeaders?: { state: number; parent: number }
  private readonly budget: Budget
  private readonly leaderless = new IntList()
  private readonly moves = new Moves()
  private readonly onward = new Moves()

  constructor(world: World, strategy: Strategy, budget: Budget) {
    this.world = world
    this.strategy = strategy
    this.budget = budget
    this.save()
  }

  get isFinished(): boolean {
    return this.graph.expanded === this.store.count
  }

  /** The first found, once the edge that leads there is in the graph. */
  get twoLeaders(): number {
    const found = this.firstTwoLeaders
    return found && found.parent < this.graph.expanded ? found.state : nowhere
  }

  get bytes(): number {
    return this.store.bytes + this.graph.bytes + this.store.count * (4 + analysisBytesPerState)
  }

  isLeaderless(state: number): boolean {
    return this.leaderless.items[state] === 1
  }

  /** Expands the next state, unless it has more than `maxLeaders` leaders. */
  expandNext(maxLeaders: number): void {
    const { world, graph } = this
    const state = graph.expanded
    const moves = this.movesAt(state)
    if (moves.count === 0 && world.leaders === 0 && this.deadEnd === nowhere) this.deadEnd = state
    if (world.leaders > maxLeaders) moves.count = 0

    for (let move = 0; move < moves.count; move++) {
      const successors = world.successors(moves.slots[move], moves.messages[move])
      for (let index = 0; index < successors.length; index++) {
        const fits = this.travel(moves.slots[move], moves.messages[move], successors[index])
        graph.addEdge(fits ? this.save() : nowhere, index === 0)
        if (!fits) this.overflowed = true
        world.undo()
        if (index > 0) this.budget.spend(world.size)
      }
    }
    graph.closeState()
    this.budget.spend(1 + moves.count)
  }

  /** Loads a state, and gives the moves that its edges stand for, until the next call. */
  movesAt(state: number): Moves {
    this.store.load(state, this.world)
    return this.choose(this.moves, -1)
  }

  stepsOf(path: Link[]): Step[] {
    const steps: Step[] = []
    for (const link of path) {
      const { move, successor } = this.graph.locate(link)
      const { slots, messages } = this.movesAt(link.state)
      this.travel(slots[move], messages[move], this.world.successors(slots[move], messages[move])[successor], steps)
    }
    return steps
  }

  private choose(moves: Moves, after: number): Moves {
    moves.count = 0
    if (!addInit(this.world, moves, after)) this.strategy.reduction.choose(this.world, moves, after)
    return moves
  }

  /** Takes a step, then those that follow with no alternative. False where a channel overflowed. */
  private travel(slot: number, message: number, successor: Successor, record?: Step[]): boolean {
    const { world, onward } = this
    for (let left = this.strategy.stride; ; left--) {
      const process = world.processOf(slot)
      const isInit = slot === process && world.stageOf(process) === stage.init
      record?.push({ slot, message, successor, isInit })
      if (!isInit) this.steps++
      if (!world.apply(slot, message, successor)) return false
      if (world.leaders > 1) return true

      onward.count = 0
      if (left > 0 || (isInit && process < world.size - 1)) this.choose(onward, process)
      else this.strategy.reduction.addForced?.(world, onward)
      if (onward.count !== 1) return true
      if (!record) this.budget.spend(1)
      slot = onward.slots[0]
      message = onward.messages[0]
      const successors = world.successors(slot, message)
      if (successors.length > 1) return true
      successor = successors[0]
    }
  }

  private save(): number {
    const { world } = this
    const state = this.store.add(world)
    if (state === this.leaderless.length) {
      this.leaderless.push(Number(world.leaders === 0))
      if (world.leaders > 1) this.firstTwoLeaders ??= { state, parent: this.graph.expanded }
    }
    return state
  }
}
