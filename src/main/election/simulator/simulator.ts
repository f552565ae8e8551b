import type { Algorithm } from '#shared/election/algorithm.ts'
import type { Leader } from '#shared/election/run.ts'
import type { Scenario } from '#shared/election/scenario.ts'
import { type StepKind, ticksPerUnit } from '#shared/election/trace.ts'
import { Network } from './network.ts'
import { largestCachedRing, prefetch } from './prefetch.ts'
import { ProcessNode } from './process-node.ts'
import { declaredPhase, ProcessTable } from './process-table.ts'
import type { Recorder } from './recorder.ts'
import { Ring } from './ring.ts'

const maxListedLeaders = 1000

/** Bits of a process's status. */
const waiting = 1
const elected = 2

/** A sandboxed algorithm's state is a handle on its data. */
const isHandle = (state: unknown): state is { toJSON(): unknown } =>
  (state as { toJSON?: unknown } | null)?.toJSON !== undefined

/** Takes the steps of a scenario's runs, one seed at a time. */
export class Simulator {
  readonly scenario: Scenario
  readonly ring: Ring
  readonly network: Network
  readonly node: ProcessNode
  readonly recorder: Recorder | undefined
  steps = 0
  /** The tick of the latest step. */
  now = 0
  leaders: Leader[] = []
  leaderCount = 0
  /** Initiators that have yet to start. */
  waitingCount = 0
  private readonly algorithm: Algorithm
  private readonly table: ProcessTable
  private readonly statuses: Uint8Array
  private arrived = 0
  private crashTick = Infinity
  private crashed = -1

  constructor(algorithm: Algorithm, scenario: Scenario, recorder?: Recorder) {
    const { size, tags = size } = scenario
    this.algorithm = algorithm
    this.scenario = scenario
    this.recorder = recorder
    this.ring = new Ring(scenario)
    this.table = new ProcessTable(size)
    this.network = new Network(scenario, this.table, recorder)
    this.node = new ProcessNode({
      ring: this.ring,
      table: this.table,
      network: this.network,
      tags,
      anonymous: algorithm.anonymous === true,
      recorder,
      onElect: (process) => this.elect(process),
    })
    this.statuses = new Uint8Array(size)
  }

  restart(seed: number): void {
    const { ring, network, node, table, statuses, algorithm, recorder } = this
    const { crash, initDraws } = this.scenario
    ring.deal(seed)
    network.restart(seed)
    node.restart(seed)
    this.steps = this.now = this.leaderCount = this.arrived = 0
    this.leaders = []
    this.waitingCount = ring.initiatorCount
    this.crashTick = crash ? Math.round(crash.time * ticksPerUnit) : Infinity
    this.crashed = -1

    if (initDraws) node.forceDraws(initDraws)
    for (let process = 0; process < table.size; process++) {
      node.process = process
      table.reset(process, ring.ids[process])
      table.setState(process, algorithm.init(node))
      statuses[process] = ring.initiators[process] * waiting
      if (ring.initiators[process] === 1) network.planStart(process)
      recorder?.recordInitialState(process, this.stateOf(process))
    }
    if (initDraws) node.forceDraws()
  }

  get inFlight(): number {
    const { sent, lost, duplicated } = this.network
    return sent + duplicated - lost - this.arrived
  }

  get isOver(): boolean {
    return this.inFlight === 0 && this.waitingCount === 0
  }

  /** The highest `phase` in a state, or else the most draws by one process. */
  get phases(): number {
    let phases = Math.max(1, this.node.mostDraws)
    // Reading a state out of the sandbox is slow, and a leader has been through every phase.
    if (this.leaderCount > 0 && isHandle(this.table.state(0)))
      return Math.max(phases, declaredPhase(this.stateOf(this.leaders[0].position - 1)))
    for (let process = 0; process < this.table.size; process++)
      phases = Math.max(phases, declaredPhase(this.stateOf(process)))
    return phases
  }

  stateOf(process: number): unknown {
    const state = this.table.state(process)
    return isHandle(state) ? state.toJSON() : state
  }

  isWaiting(process: number): boolean {
    return this.waitingCount > 0 && this.statuses[process] === waiting
  }

  /** Takes steps in the order of time, until `steps` reaches `limit` or the run is over. */
  runUntil(limit: number): void {
    const { queue } = this.network
    const { size } = this.node
    const prefetches = size > largestCachedRing
    let prefetched = 0
    while (this.steps < limit && queue.peek()) {
      if (prefetches && --prefetched <= 0) prefetched = prefetch(queue, this.table)
      const { channel } = queue
      const process = channel < 0 ? ~channel : channel < size ? channel : channel - size
      const starts = this.isWaiting(process)
      if (channel < 0 && !starts) {
        queue.pop()
      } else if (queue.tick >= this.crashTick) {
        this.crash()
      } else if (starts) {
        // A message wakes an initiator, and is handled in the next step.
        this.start(process)
      } else {
        const { id, content } = queue
        queue.pop()
        this.deliver(process, channel >= size, id, content)
      }
    }
  }

  start(process: number): void {
    this.beginStep(process)
    this.statuses[process] = 0
    this.waitingCount--
    this.algorithm.start(this.table.state(process), this.node)
    if (this.recorder) this.record('start', process, -1)
  }

  deliver(process: number, fromRight: boolean, id: number, content: unknown): void {
    this.beginStep(process)
    this.arrived++
    const alive = process !== this.crashed
    if (alive) this.algorithm.receive(this.table.state(process), content, this.node, fromRight ? 'right' : 'left')
    if (this.recorder) this.record(alive ? 'receive' : 'discard', process, id)
  }

  private beginStep(process: number): void {
    this.steps++
    this.now = this.network.queue.tick
    this.node.process = process
  }

  private crash(): void {
    const process = (this.scenario.crash?.position ?? 0) - 1
    this.steps++
    this.now = Math.max(this.now, this.crashTick)
    this.crashTick = Infinity
    this.crashed = process
    if (this.isWaiting(process)) this.waitingCount--
    this.statuses[process] &= ~waiting
    this.record('crash', process, -1)
  }

  private elect(process: number): void {
    if (this.statuses[process] === elected) return
    this.statuses[process] = elected
    this.recorder?.recordElection()
    if (this.leaderCount++ >= maxListedLeaders) return
    const id = this.algorithm.anonymous ? null : this.ring.ids[process]
    this.leaders.push({ position: process + 1, id, step: this.steps, time: this.now / ticksPerUnit })
  }

  private record(kind: StepKind, process: number, message: number): void {
    const { recorder } = this
    if (recorder?.trace.complete)
      recorder.recordStep(
        { kind, tick: this.now, process, message, mostDraws: this.node.mostDraws },
        this.stateOf(process),
      )
  }
}
