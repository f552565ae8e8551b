/** A download, as one of those that share this machine's line. */
export interface BandwidthUser {
  /** In the current period. */
  recentBytes: number
  /** How long it has run, in milliseconds. */
  readonly elapsed: number
  /** The part of that time in which the line carried our other downloads. */
  yielded: number
}

export interface BandwidthReading {
  /** Over the whole period, in bytes a second. */
  speed: number
  /** The downloads that had their fair share, and the age of the oldest, as a part of the deadline. */
  sharers: number
  oldest: number
}

const longestPeriodMilliseconds = 15_000
/** A download has its fair share with this part of the mean. */
const fairness = 0.25
/** In bytes a second. Anything slower is a server that drips, and not a slow line. */
const slowest = { download: 100, line: 4000 }

/** Keeps our own parallelism from running out deadlines: a download is charged only for its share of the line. */
export class BandwidthShare {
  /** Cleared where fewer downloads have proved to be no faster, so that the servers set the speed. */
  isBottleneck = true
  onReading: ((reading: BandwidthReading) => void) | undefined
  /** In the current period. */
  bytes = 0
  private readonly deadlineMilliseconds: number
  private milliseconds = 0

  constructor(deadlineSeconds: number) {
    this.deadlineMilliseconds = deadlineSeconds * 1000
  }

  tick(milliseconds: number, users: readonly BandwidthUser[]): void {
    const period = (this.milliseconds += milliseconds)
    if (period < Math.min(longestPeriodMilliseconds, this.deadlineMilliseconds / 4)) return
    const reading = { speed: (this.bytes * 1000) / period, sharers: 0, oldest: 0 }
    const fairBytes = Math.max((fairness * this.bytes) / users.length, (slowest.download * period) / 1000)
    for (const user of users) {
      if (this.isBottleneck && reading.speed >= slowest.line && user.recentBytes >= fairBytes) {
        user.yielded += Math.min(period, user.elapsed) * (1 - user.recentBytes / this.bytes)
        reading.sharers++
        reading.oldest = Math.max(reading.oldest, user.elapsed / this.deadlineMilliseconds)
      }
      user.recentBytes = 0
    }
    this.bytes = this.milliseconds = 0
    this.onReading?.(reading)
  }
}
