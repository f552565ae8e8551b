import { performance } from 'node:perf_hooks'

/** The bytes that had arrived by one instant. It may still rise for a few seconds, as later reads show a backlog. */
export interface Reading {
  readonly seconds: number
  bytes: number
}

interface Entry extends Reading {
  /** Those that had been read by then. */
  readonly read: number
  /** How long the reader had been seen to wait for work, in all. */
  readonly calm: number
}

/** A reader that has waited this long since an instant has read all that had arrived by then. */
const settlingSeconds = 0.25
/** One long wait proves little: it may be a reader, or a local server, that was not given the processor. */
const mostCalmAtOnce = 0.04
const maxUnsettled = 600

const idleSeconds = (): number => performance.eventLoopUtilization().idle / 1000

export const bitsPerSecondBetween = (from: Reading, to: Reading): number =>
  to.seconds > from.seconds ? ((to.bytes - from.bytes) * 8) / (to.seconds - from.seconds) : 0

/**
 * When bytes arrived, from when they were read. While a reader is held up they wait in its sockets, and it then reads
 * them faster than any link could carry them. Such a backlog is spread back over the time in which it built up.
 */
export class Arrivals {
  private readonly unsettled: Entry[] = [{ seconds: 0, bytes: 0, read: 0, calm: 0 }]
  private idle = idleSeconds()

  /** Notes how many bytes have been read by an instant, which is no earlier than the last. */
  note(seconds: number, read: number): Reading {
    const { unsettled, idle } = this
    this.idle = idleSeconds()
    const calm = unsettled[unsettled.length - 1].calm + Math.min(mostCalmAtOnce, this.idle - idle)
    // A backlog is a sag in the curve of bytes read, under the chords that end here.
    let gentlest = Infinity
    for (const entry of unsettled) {
      const span = seconds - entry.seconds
      if (span <= 0) break
      gentlest = Math.min(gentlest, (read - entry.read) / span)
      entry.bytes = Math.max(entry.bytes, read - gentlest * span)
    }
    const entry = { seconds, bytes: read, read, calm }
    unsettled.push(entry)
    while (unsettled.length > maxUnsettled || calm - unsettled[0].calm > settlingSeconds) unsettled.shift()
    return entry
  }

  /** A reading for an instant between the last one noted and the next. */
  reserve(seconds: number): Reading {
    const { read, calm } = this.unsettled[this.unsettled.length - 1]
    const entry = { seconds, bytes: read, read, calm }
    this.unsettled.push(entry)
    return entry
  }
}
