export function mix(first: number, second: number): number {
  let hash = Math.imul(first, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d)
  return hash ^ (hash >>> 13)
}

/** A list of 32-bit integers outside the JavaScript heap. `items` is replaced as it grows. */
export class IntList {
  items = new Int32Array(16)
  length = 0

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2)
      larger.set(this.items)
      this.items = larger
    }
    this.items[this.length++] = value
  }
}

/** From a pair of natural numbers to a positive one. */
export class PairMap {
  /** Three cells an entry: both keys, then the value, which is 0 in a free entry. */
  private cells = new Int32Array(3 * 256)
  private mask = 255
  private count = 0

  /** 0 where there is none. */
  get(first: number, second: number): number {
    return this.cells[this.find(first, second) + 2]
  }

  add(first: number, second: number, value: number): void {
    if (++this.count * 2 > this.mask) this.grow()
    this.put(first, second, value)
  }

  private find(first: number, second: number): number {
    const { cells, mask } = this
    for (let entry = mix(first, second) & mask; ; entry = (entry + 1) & mask) {
      const at = entry * 3
      if ((cells[at] === first && cells[at + 1] === second) || cells[at + 2] === 0) return at
    }
  }

  private put(first: number, second: number, value: number): void {
    const at = this.find(first, second)
    this.cells[at] = first
    this.cells[at + 1] = second
    this.cells[at + 2] = value
  }

  private grow(): void {
    const old = this.cells
    this.cells = new Int32Array(old.length * 2)
    this.mask = this.mask * 2 + 1
    for (let at = 0; at < old.length; at += 3) if (old[at + 2] !== 0) this.put(old[at], old[at + 1], old[at + 2])
  }
}
