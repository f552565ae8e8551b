import type { BandwidthReading, BandwidthShare } from '../bandwidth-share.ts'

/** Downloads that take this part of their deadline are starved, and below the second they have room to spare. */
const ages = { starved: 0.5, easy: 0.125 }
/** On a line that is full, half as many downloads keep at least this much of its speed. */
const keptSpeed = 0.7
const slowReadingsOfVainCut = 3
/** How long a cut that cost speed is not tried again. */
const readingsAfterVainCut = 40

/** A pool's workers, numbered from 0. Fewer are used while their downloads starve one another on a slow line. */
export class WorkerSet {
  size: number
  busy = 0
  /** When their number was last cut for the line's sake. */
  cutAt = -Infinity
  /** Whether an attempt gives up its worker while it waits for the DNS. */
  mayLend = false
  private lineLimit = Infinity
  /** A cut whose effect has not been seen yet. */
  private trial: { speed: number; hasTakenHold: boolean; slowReadings: number } | undefined
  private readingsToSkip = 0
  private readonly free: number[] = []
  private readonly waiting: ((worker: number) => void)[] = []

  constructor(size: number) {
    this.size = size
  }

  get limit(): number {
    return Math.min(this.size, this.lineLimit)
  }

  take(): number {
    // Workers are numbered as needed, so the busy and the free together are always 0 to n − 1.
    const worker = this.free.pop() ?? this.busy
    this.busy++
    return worker
  }

  release(worker: number): void {
    this.busy--
    this.free.push(worker)
  }

  /** For an attempt that has lent its worker. */
  whenFree(resume: (worker: number) => void): void {
    this.waiting.push(resume)
  }

  /** Gives a worker to the first such attempt, if there is one. */
  serveWaiting(): boolean {
    const resume = this.waiting.shift()
    resume?.(this.take())
    return !!resume
  }

  adapt({ speed, sharers, oldest }: BandwidthReading, share: BandwidthShare): void {
    const { trial, busy } = this
    const isHeldBack = busy >= this.lineLimit
    if (this.readingsToSkip > 0) share.isBottleneck = --this.readingsToSkip === 0
    else if (trial && !trial.hasTakenHold) trial.hasTakenHold = busy <= this.lineLimit
    else if (trial) {
      if (!isHeldBack || speed >= keptSpeed * trial.speed) this.trial = undefined
      // An outage slows the line too, but leaves few downloads running.
      else if (sharers > busy / 2 && ++trial.slowReadings === slowReadingsOfVainCut) this.undoCut(share)
    } else if (oldest > ages.starved && sharers > Math.max(1, busy / 2)) {
      this.lineLimit = Math.ceil(busy / 2)
      this.cutAt = performance.now()
      this.trial = { speed, hasTakenHold: false, slowReadings: 0 }
    } else if (oldest < ages.easy && isHeldBack) this.lineLimit *= 2
  }

  /** Fewer downloads were no faster each, so it is their servers that are slow. */
  private undoCut(share: BandwidthShare): void {
    this.trial = undefined
    this.lineLimit *= 2
    this.readingsToSkip = readingsAfterVainCut
    share.isBottleneck = false
  }
}
