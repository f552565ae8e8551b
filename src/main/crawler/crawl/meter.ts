import type { BandwidthSeries } from '../../../shared/crawler/crawl.ts'

const maxPoints = 600

interface Sample {
  seconds: number
  bytes: number
  done: number
}

/** Bandwidth and pace over time, in bounded memory. */
export class Meter {
  bytes = 0
  done = 0
  private readonly start = performance.now()
  private stepSeconds = 0.1
  /** The bytes received by the end of each step. */
  private marks = [0]
  /** Those of the last ten seconds or so. */
  private readonly recent: Sample[] = [{ seconds: 0, bytes: 0, done: 0 }]

  get seconds(): number {
    return (performance.now() - this.start) / 1000
  }

  get series(): BandwidthSeries {
    const { marks, stepSeconds } = this
    return {
      stepSeconds,
      bitsPerSecond: marks.slice(1).map((mark, step) => Math.round(((mark - marks[step]) * 8) / stepSeconds)),
    }
  }

  get bitsPerSecond(): number {
    return this.rate('bytes', 1) * 8
  }

  /** How long that many files will take at the recent pace, given the bytes that are known to be among them. */
  secondsFor(files: number, knownBytes: number): number | undefined {
    const estimates = [files / this.rate('done', 10), knownBytes / this.rate('bytes', 3)].filter(Number.isFinite)
    return Math.max(0, ...estimates) || undefined
  }

  /** To be called about ten times a second. */
  sample(seconds = this.seconds): void {
    const { bytes, done, recent } = this
    const last = recent[recent.length - 1]
    // Timers run late, so a step's end is read off the line between two samples.
    for (let end; (end = this.marks.length * this.stepSeconds) <= seconds;) {
      this.marks.push(last.bytes + ((bytes - last.bytes) * (end - last.seconds)) / (seconds - last.seconds))
      if (this.marks.length <= maxPoints) continue
      this.marks = this.marks.filter((_, step) => step % 2 === 0)
      this.stepSeconds *= 2
    }
    if (recent.push({ seconds, bytes, done }) > 110) recent.shift()
  }

  private rate(count: 'bytes' | 'done', overSeconds: number): number {
    const { recent } = this
    const last = recent[recent.length - 1]
    const first = recent.findLast(({ seconds }) => seconds <= last.seconds - overSeconds) ?? recent[0]
    return (last[count] - first[count]) / (last.seconds - first.seconds) || 0
  }
}
