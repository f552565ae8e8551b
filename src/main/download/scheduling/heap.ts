export interface Ranked {
  /** The lowest comes first. */
  rank: number
  /** Breaks ties, likewise. */
  turn: number
  /** The place in the one heap that holds it. */
  slot: number
}

const precedes = (a: Ranked, b: Ranked): boolean => a.rank < b.rank || (a.rank === b.rank && a.turn < b.turn)

/** A binary heap whose items know their place, so that any of them moves or leaves in logarithmic time. */
export class Heap<Item extends Ranked> {
  private readonly items: Item[] = []

  get first(): Item | undefined {
    return this.items[0]
  }

  /** Adds an item, or moves one whose rank changed. */
  place(item: Item): void {
    const { items } = this
    let slot = this.holds(item) ? item.slot : items.length
    while (slot > 0 && precedes(item, items[(slot - 1) >> 1])) slot = this.fill(slot, (slot - 1) >> 1)
    for (let child = 2 * slot + 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && precedes(items[child + 1], items[child])) child++
      if (!precedes(items[child], item)) break
      slot = this.fill(slot, child)
    }
    items[slot] = item
    item.slot = slot
  }

  remove(item: Item): void {
    if (!this.holds(item)) return
    const last = this.items.pop() as Item
    if (last === item) return
    this.items[item.slot] = last
    last.slot = item.slot
    this.place(last)
  }

  private holds(item: Item): boolean {
    return item.slot < this.items.length && this.items[item.slot] === item
  }

  private fill(hole: number, from: number): number {
    const item = (this.items[hole] = this.items[from])
    item.slot = hole
    return from
  }
}
