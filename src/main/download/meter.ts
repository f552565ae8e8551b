import { performance } from 'node:perf_hooks'
import type { BandwidthSeries } from '#shared/crawler/crawl.ts'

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
class BacklogSmoother {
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

const maxPoints = 600
/** Reads that are closer than this are noted together. */
const grainSeconds = 0.005

interface Sample {
  reading: Reading
  done: number
}

/** Bandwidth and files done over time, in bounded memory. */
export class Meter {
  bytes = 0
  done = 0
  private readonly start = performance.now()
  private readonly smoother = new BacklogSmoother()
  private readAt = 0
  private notedAt = 0
  private stepSeconds = 0.1
  /** One for the end of each step. */
  private marks: Reading[] = [{ seconds: 0, bytes: 0 }]
  /** Those of the last ten seconds or so. */
  private readonly recent: Sample[] = [{ reading: this.marks[0], done: 0 }]

  get seconds(): number {
    return (performance.now() - this.start) / 1000
  }

  get series(): BandwidthSeries {
    const { marks, stepSeconds } = this
    return {
      stepSeconds,
      bitsPerSecond: marks.slice(1).map((mark, step) => Math.round(bitsPerSecondBetween(marks[step], mark))),
    }
  }

  get bitsPerSecond(): number {
    return this.rate(({ reading }) => reading.bytes, 1) * 8
  }

  /** How long that many files will take at the recent rate, given the bytes that are known to be among them. */
  secondsFor(files: number, knownBytes: number): number | undefined {
    const estimates = [
      files / this.rate(({ done }) => done, 10),
      knownBytes / this.rate(({ reading }) => reading.bytes, 3),
    ].filter(Number.isFinite)
    return Math.max(0, ...estimates) || undefined
  }

  /** Counts bytes that have just been read from a socket. */
  add(count: number, seconds = this.seconds): void {
    // The last read before a lull is the one that left nothing waiting.
    if (seconds - this.notedAt >= grainSeconds && this.readAt > this.notedAt) this.read(this.readAt)
    this.readAt = seconds
    this.bytes += count
  }

  /** To be called about ten times a second. */
  sample(seconds = this.seconds): void {
    const { done, recent } = this
    if (recent.push({ reading: this.read(seconds), done }) > 110) recent.shift()
  }

  /** What has arrived by now, for a rate over a stretch of the caller's choosing. */
  read(seconds = this.seconds): Reading {
    if (seconds > this.readAt && this.readAt > this.notedAt) this.read(this.readAt)
    for (let end; (end = this.marks.length * this.stepSeconds) < seconds;) {
      if (this.marks.push(this.smoother.reserve(end)) <= maxPoints) continue
      this.marks = this.marks.filter((_, step) => step % 2 === 0)
      this.stepSeconds *= 2
    }
    this.notedAt = seconds
    return this.smoother.note(seconds, this.bytes)
  }

  private rate(count: (sample: Sample) => number, overSeconds: number): number {
    const { recent } = this
    const last = recent[recent.length - 1]
    const first = recent.findLast(({ reading }) => reading.seconds <= last.reading.seconds - overSeconds) ?? recent[0]
    return (count(last) - count(first)) / (last.reading.seconds - first.reading.seconds) || 0
  }
}
