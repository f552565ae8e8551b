import type { PoolRequest } from './request.ts'
import type { Jump, Refill, Task } from './task.ts'

/** Beyond this many failed links, they take turns with the untried ones, so that memory does not follow the list. */
const manyDeferred = 1000
/** Steps of the golden section spread evenly, however many are taken. */
const goldenSection = (Math.sqrt(5) - 1) / 2

/** A queue as two stacks. */
class Deque<Item> {
  private front: Item[] = []
  private back: Item[] = []

  get length(): number {
    return this.front.length + this.back.length
  }

  get first(): Item | undefined {
    if (this.front.length === 0 && this.back.length > 0) [this.front, this.back] = [this.back.reverse(), this.front]
    return this.front.at(-1)
  }

  get items(): Item[] {
    return this.front.toReversed().concat(this.back)
  }

  put(item: Item, isFirst: boolean): void {
    const stack = isFirst ? this.front : this.back
    stack.push(item)
  }

  dropFirst(): void {
    if (this.first) this.front.pop()
  }

  reverse(): void {
    ;[this.front, this.back] = [this.back, this.front]
  }

  rotate(fraction: number): void {
    const all = this.items
    const cut = Math.floor(all.length * fraction)
    this.front = all.slice(cut).reverse()
    this.back = all.slice(0, cut)
  }
}

/** One host's requests, in order: robots.txt, the untried links, in memory or on disk, then those that have failed. */
export class HostQueue<Kind extends Task> {
  /** Tasks announced but not yet handed over. */
  expected = 0
  /** This many failed links go ahead of the untried ones, and wait for nothing. */
  recalled = 0
  /** Requests for a robots.txt, which no robots.txt may hold up. */
  readonly robots: PoolRequest<Kind>[] = []
  private readonly ready = new Deque<PoolRequest<Kind>>()
  private readonly deferred = new Deque<PoolRequest<Kind>>()
  private isDeferredsTurn = false
  /** After a jump among the announced tasks, they go ahead of all in memory but this many. */
  private aheadOfDisk = Infinity
  private diskJump: Jump | undefined
  private diskJumps = 0

  get untried(): number {
    return this.ready.length + this.expected
  }

  get length(): number {
    return this.robots.length + this.untried + this.deferred.length
  }

  get hasManyDeferred(): boolean {
    return this.deferred.length >= manyDeferred
  }

  /** When the next request may be made, as far as its own link goes. */
  get dueAt(): number {
    return (this.robots.length + this.untried === 0 && this.recalled === 0 && this.deferred.first?.history?.dueAt) || 0
  }

  /** The request that `take` would remove. With none, the queue must be refilled. */
  get next(): PoolRequest<Kind> | undefined {
    return this.robots.at(-1) ?? this.source?.first
  }

  put(request: PoolRequest<Kind>, isUrgent: boolean): void {
    if (!request.task) return void this.robots.push(request)
    this.ready.put(request, isUrgent)
    if (isUrgent) this.aheadOfDisk++
  }

  defer(request: PoolRequest<Kind>): void {
    if (request.task) this.deferred.put(request, false)
    else this.robots.push(request)
  }

  /** Makes a link that has just failed the next. */
  repeat(request: PoolRequest<Kind>): void {
    this.deferred.put(request, true)
    this.recalled++
  }

  take(): void {
    if (this.robots.pop()) return
    const { source } = this
    source?.dropFirst()
    this.isDeferredsTurn = source === this.ready
    if (source === this.ready && this.aheadOfDisk > 0) this.aheadOfDisk--
    if (source === this.deferred && this.recalled > 0) this.recalled--
  }

  /** Puts the links that have failed ahead of the others, once, and gives them. */
  recallDeferred(): PoolRequest<Kind>[] {
    const requests = this.deferred.items
    this.recalled = requests.length
    return requests
  }

  /** Draws announced tasks, last first, so that each can be put at the front. */
  draw(origin: string, refill: Refill<Kind> | undefined): Kind[] {
    const tasks = refill?.(origin, this.diskJump) ?? []
    if (tasks.length === 0 || tasks.length > this.expected) throw new Error(`${origin} was refilled wrongly`)
    this.diskJump = undefined
    this.expected -= tasks.length
    return tasks.toReversed()
  }

  /**
   * Goes on from elsewhere, since broken links tend to be listed together, and so do good ones. A search starts at
   * step 0 by turning round, which leads to the links just before the last good ones, and soon tries the list's end.
   */
  search(step: number): void {
    const isOnDisk = this.expected > 0 && step % 2 === 0
    const isFirst = step < (this.expected > 0 ? 2 : 1)
    this.aheadOfDisk = isOnDisk ? 0 : Infinity
    const end = Math.max(0, 1 - 2 / this.expected)
    if (isOnDisk) this.diskJump = isFirst ? 'back' : step === 2 ? end : (++this.diskJumps * goldenSection) % 1
    else if (isFirst) this.ready.reverse()
    else this.ready.rotate(goldenSection)
  }

  private get source(): Deque<PoolRequest<Kind>> | undefined {
    const { deferred, ready } = this
    if (deferred.length && (this.untried === 0 || this.recalled > 0 || (this.hasManyDeferred && this.isDeferredsTurn)))
      return deferred
    return this.expected > 0 && this.aheadOfDisk === 0 ? undefined : ready
  }
}
