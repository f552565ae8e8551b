/** A seeded generator (sfc32). Integer arithmetic only, so a seed gives the same draws on every machine. */
export class Random {
  // Typed storage keeps V8 from boxing the 32-bit words.
  private readonly words = new Int32Array(4)

  /** Generators with one seed and different `stream` numbers are independent. */
  constructor(seed: number, stream = 0) {
    this.reseed(seed, stream)
  }

  reseed(seed: number, stream = 0): void {
    const { words } = this
    words[0] = stream ^ 0x9e3779b9
    words[1] = seed
    words[2] = Math.floor(seed / 2 ** 32) ^ 0x243f6a88
    words[3] = 1
    for (let round = 0; round < 15; round++) this.next()
  }

  /** From 0 included to 1 excluded. */
  next(): number {
    const { words } = this
    const second = words[1]
    const third = words[2]
    const word = (words[0] + second + words[3]++) | 0
    words[0] = second ^ (second >>> 9)
    words[1] = third + (third << 3)
    words[2] = ((third << 21) | (third >>> 11)) + word
    return (word >>> 0) / 2 ** 32
  }

  /** An integer from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.next() * count)
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low)
  }

  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const held = list[last]
      list[last] = list[other]
      list[other] = held
    }
    return list
  }
}
