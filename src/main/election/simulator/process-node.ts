import type { Node, Side } from '#shared/election/algorithm.ts'
import { ProblemError } from '#shared/problem.ts'
import { Random } from '#shared/random.ts'
import { streams } from './chance.ts'
import type { Network } from './network.ts'
import type { ProcessTable } from './process-table.ts'
import type { Recorder } from './recorder.ts'
import type { Ring } from './ring.ts'

interface Parts {
  ring: Ring
  table: ProcessTable
  network: Network
  tags: number
  anonymous: boolean
  recorder?: Recorder
  onElect(process: number): void
}

/** The `node` that handlers see. One object serves the whole ring: it is pointed at each process in turn. */
export class ProcessNode implements Node<unknown> {
  process = 0
  readonly size: number
  readonly tags: number
  /** The most draws that one process has made. */
  mostDraws = 0
  /** Last first. */
  private forcedDraws: number[] = []
  private readonly parts: Parts
  private readonly drawCounts: Int32Array
  private readonly chance = new Random(0)

  constructor(parts: Parts) {
    this.parts = parts
    this.size = parts.table.size
    this.tags = parts.tags
    this.drawCounts = new Int32Array(this.size)
  }

  restart(seed: number): void {
    this.chance.reseed(seed, streams.draws)
    if (this.mostDraws > 0) this.drawCounts.fill(0)
    this.mostDraws = 0
  }

  /** Sets the answers to the next draws, in place of chance. */
  forceDraws(draws: number[] = []): void {
    this.forcedDraws = draws.toReversed()
  }

  get id(): number {
    return (this.parts.anonymous ? undefined : this.parts.table.id(this.process)) as number
  }

  get initiator(): boolean {
    const { ring } = this.parts
    return ring.initiatorCount === this.size || ring.initiators[this.process] === 1
  }

  send(message: unknown, side?: Side): void {
    this.parts.network.send(this.process, side === 'left', message)
  }

  random(count: number): number {
    const draw = this.forcedDraws.pop() ?? this.chance.below(count) + 1
    if (draw > count) throw new ProblemError('draw-impossible', { draw, count })
    this.mostDraws = Math.max(this.mostDraws, ++this.drawCounts[this.process])
    this.parts.recorder?.recordDraw(draw)
    return draw
  }

  elect(): void {
    this.parts.onElect(this.process)
  }
}
