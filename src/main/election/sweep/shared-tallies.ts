import { type Tally, tallyLength } from './tally.ts'

const nextBatch = 0
const stopFlag = 1
const firstDoneFlag = 2

/** The memory through which a sweep's threads share out batches and hand in their tallies. */
export class SharedTallies {
  readonly memory: SharedArrayBuffer
  private readonly batchCount: number
  private readonly numbers: Float64Array
  private readonly flags: Int32Array

  /** Without `memory`, a new and empty one. */
  constructor(batchCount: number, memory?: SharedArrayBuffer) {
    const tallyBytes = 8 * batchCount * tallyLength
    this.batchCount = batchCount
    this.memory = memory ?? new SharedArrayBuffer(tallyBytes + 4 * (firstDoneFlag + batchCount))
    this.numbers = new Float64Array(this.memory, 0, batchCount * tallyLength)
    this.flags = new Int32Array(this.memory, tallyBytes)
  }

  get unclaimed(): number {
    return Math.max(0, this.batchCount - Atomics.load(this.flags, nextBatch))
  }

  get stopped(): boolean {
    return Atomics.load(this.flags, stopFlag) === 1
  }

  stop(): void {
    Atomics.store(this.flags, stopFlag, 1)
  }

  /** A batch that no other thread has, while there is one. */
  claim(): number | undefined {
    const batch = Atomics.add(this.flags, nextBatch, 1)
    return batch < this.batchCount && !this.stopped ? batch : undefined
  }

  handIn(batch: number, tally: Tally): void {
    this.numbers.set(tally.toNumbers(), batch * tallyLength)
    Atomics.store(this.flags, firstDoneFlag + batch, 1)
  }

  read(batch: number): Float64Array | undefined {
    if (Atomics.load(this.flags, firstDoneFlag + batch) === 0) return undefined
    return this.numbers.subarray(batch * tallyLength, (batch + 1) * tallyLength)
  }
}
