import type { BandwidthSeries } from '#shared/crawler/crawl.ts'
import { Arrivals, bitsPerSecondBetween, type Reading } from './arrivals.ts'

const maxPoints = 600
/** Reads that are closer than this are noted together. */
const grainSeconds = 0.005

interface Sample {
  reading: Reading
  done: number
}

/** Bandwidth and pace over time, in bounded memory. */
export class Meter {
  bytes = 0
  done = 0
  private readonly start = performance.now()
  private readonly arrivals = new Arrivals()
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

  /** How long that many files will take at the recent pace, given the bytes that are known to be among them. */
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
      if (this.marks.push(this.arrivals.reserve(end)) <= maxPoints) continue
      this.marks = this.marks.filter((_, step) => step % 2 === 0)
      this.stepSeconds *= 2
    }
    this.notedAt = seconds
    return this.arrivals.note(seconds, this.bytes)
  }

  private rate(count: (sample: Sample) => number, overSeconds: number): number {
    const { recent } = this
    const last = recent[recent.length - 1]
    const first = recent.findLast(({ reading }) => reading.seconds <= last.reading.seconds - overSeconds) ?? recent[0]
    return (count(last) - count(first)) / (last.reading.seconds - first.reading.seconds) || 0
  }
}
