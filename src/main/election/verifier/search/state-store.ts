import { IntList } from '../model/int-tables.ts'
import type { World } from '../model/world.ts'

/** A set of global states, numbered in order of arrival. A slot takes one byte for each seven bits of its value. */
export class StateStore {
  private data = new Uint8Array(1024)
  private used = 0
  /** Unsigned offsets in `data`. */
  private readonly starts = new IntList()
  private readonly hashes = new IntList()
  /** Open addressing. The bits under `mask` hold a state's number plus one, and the others those of its hash. */
  private table = new Int32Array(64)
  private mask = 63

  get count(): number {
    return this.starts.length
  }

  get bytes(): number {
    return this.used + 8 * this.count + this.table.byteLength
  }

  /** The number of the world's state, which is `count` − 1 if it is new. */
  add({ slots, hash }: World): number {
    const { table, mask } = this
    let entry = hash & mask
    for (let cell = table[entry]; cell !== 0; cell = table[(entry = (entry + 1) & mask)])
      if (((cell ^ hash) & ~mask) === 0 && this.holds((cell & mask) - 1, slots)) return (cell & mask) - 1

    const state = this.count
    table[entry] = (hash & ~mask) | (state + 1)
    this.hashes.push(hash)
    this.write(slots)
    if (state * 1.5 > mask) this.growTable()
    return state
  }

  load(state: number, world: World): void {
    const { data } = this
    const { slots } = world
    let at = this.starts.items[state] >>> 0
    for (let slot = 0; slot < slots.length; slot++) {
      let value = 0
      let shift = 0
      for (; data[at] > 127; shift += 7) value |= (data[at++] & 127) << shift
      slots[slot] = value | (data[at++] << shift)
    }
    world.mark(this.hashes.items[state])
  }

  private holds(state: number, slots: Int32Array): boolean {
    const { data } = this
    let at = this.starts.items[state] >>> 0
    for (let slot = 0; slot < slots.length; slot++) {
      let value = slots[slot]
      for (; value > 127; value >>= 7) if (data[at++] !== ((value & 127) | 128)) return false
      if (data[at++] !== value) return false
    }
    return true
  }

  private write(slots: Int32Array): void {
    const needed = this.used + 5 * slots.length
    if (needed > this.data.length) {
      const larger = new Uint8Array(2 * needed)
      larger.set(this.data)
      this.data = larger
    }
    const { data } = this
    let at = this.used
    this.starts.push(at)
    for (let slot = 0; slot < slots.length; slot++) {
      let value = slots[slot]
      for (; value > 127; value >>= 7) data[at++] = value | 128
      data[at++] = value
    }
    this.used = at
  }

  private growTable(): void {
    const table = (this.table = new Int32Array(this.table.length * 4))
    const mask = (this.mask = table.length - 1)
    const hashes = this.hashes.items
    for (let state = 0; state < this.count; state++) {
      let entry = hashes[state] & mask
      while (table[entry] !== 0) entry = (entry + 1) & mask
      table[entry] = (hashes[state] & ~mask) | (state + 1)
    }
  }
}
