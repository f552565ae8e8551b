/** The events of one tick, in the order in which they were added. */
class Day {
  /** Two words for each event: its channel, then its id. */
  words = new Int32Array(16)
  readonly contents: unknown[] = [null]
  count = 0

  add(channel: number, id: number, content: unknown): void {
    const at = this.count++
    if (2 * at === this.words.length) {
      const wider = new Int32Array(4 * at)
      wider.set(this.words)
      this.words = wider
    }
    this.words[2 * at] = channel
    this.words[2 * at + 1] = id
    this.contents[at] = content
  }
}

/**
 * Events by tick, then in order of addition, at a constant cost for each.
 * It is a wheel of days, so an event may be at most `horizon` ticks ahead of the current one.
 */
export class CalendarQueue {
  /** Of the event at the head, once `peek` has found one. */
  tick = 0
  private readonly mask: number
  private readonly days: (Day | undefined)[]
  /** One bit for each day that has events, to cross empty ones 32 at a time. */
  private readonly busy: Int32Array
  private busyDays = 0
  /** Emptied days are used again, which keeps memory in step with the events in waiting. */
  private readonly spare: Day[] = []
  private today = new Day()
  private slot = 0
  private cursor = 0

  constructor(horizon: number) {
    const length = 2 ** Math.max(5, 32 - Math.clz32(horizon))
    this.mask = length - 1
    this.days = new Array<Day | undefined>(length).fill(undefined)
    this.busy = new Int32Array(length / 32)
  }

  get channel(): number {
    return this.today.words[2 * this.cursor]
  }

  get id(): number {
    return this.today.words[2 * this.cursor + 1]
  }

  get content(): unknown {
    return this.today.contents[this.cursor]
  }

  /** The events left in the current tick, the head included. */
  get dueNow(): number {
    return this.today.count - this.cursor
  }

  channelAhead(by: number): number {
    return this.today.words[2 * (this.cursor + by)]
  }

  contentAhead(by: number): unknown {
    return this.today.contents[this.cursor + by]
  }

  /** Adds an event `wait` ticks after `tick`. */
  add(wait: number, channel: number, id: number, content: unknown): void {
    const slot = (this.slot + wait) & this.mask
    const day = this.days[slot] ?? this.open(slot)
    day.add(channel, id, content)
  }

  /** Moves on to the next event, if there is one, and leaves it in the queue. */
  peek(): boolean {
    return this.cursor < this.today.count || this.turn()
  }

  pop(): void {
    this.cursor++
  }

  /** Empties the queue and sets its clock. */
  restart(tick: number): void {
    while (this.turn());
    this.cursor = this.today.count
    this.tick = tick
  }

  private open(slot: number): Day {
    const day = this.spare.pop() ?? new Day()
    this.days[slot] = day
    this.busy[slot >> 5] |= 1 << slot
    this.busyDays++
    return day
  }

  private turn(): boolean {
    if (this.busyDays === 0) return false
    const { busy, mask } = this
    let word = this.slot >> 5
    let bits = busy[word] & (-1 << this.slot)
    while (bits === 0) {
      word = (word + 1) & (mask >> 5)
      bits = busy[word]
    }
    const lowest = bits & -bits
    const slot = (word << 5) + 31 - Math.clz32(lowest)
    busy[word] ^= lowest
    this.busyDays--

    this.today.count = 0
    this.spare.push(this.today)
    this.today = this.days[slot] as Day
    this.days[slot] = undefined
    this.tick += (slot - this.slot) & mask
    this.slot = slot
    this.cursor = 0
    return true
  }
}
