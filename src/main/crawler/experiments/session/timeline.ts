import type { WorkerTimeline } from '../../../../shared/lab/experiments/parallel.ts'

type Span = WorkerTimeline['spans'][number]

/** When one worker was busy, in a bounded number of spans. Its longest rests are the last to be lost. */
export class Timeline {
  downloads = 0
  private bytes = 0
  private busySeconds = 0
  private spans: Span[] = []
  private busySince: number | undefined
  private readonly maxSpans: number

  constructor(maxSpans: number) {
    this.maxSpans = maxSpans
  }

  begin(seconds: number): void {
    this.busySince = seconds
  }

  end(seconds: number, bytes: number): void {
    const since = this.busySince ?? seconds
    this.busySince = undefined
    this.bytes += bytes
    this.busySeconds += seconds - since
    if (this.spans.push([since, seconds]) > this.maxSpans) this.closeShortestGaps()
  }

  /** With the download under way, as far as it has come. */
  at(seconds: number): WorkerTimeline {
    const { downloads, bytes, busySeconds, spans, busySince } = this
    if (busySince === undefined) return { downloads, bytes, busySeconds, spans }
    return { downloads, bytes, busySeconds: busySeconds + seconds - busySince, spans: [...spans, [busySince, seconds]] }
  }

  private closeShortestGaps(): void {
    const gaps = this.spans.map(([start], index) => (index === 0 ? Infinity : start - this.spans[index - 1][1]))
    const longestToClose = Float64Array.from(gaps).sort()[(gaps.length - 2) >> 1]
    const merged: Span[] = []
    this.spans.forEach(([start, end], index) => {
      if (gaps[index] > longestToClose) merged.push([start, end])
      else merged[merged.length - 1][1] = end
    })
    this.spans = merged
  }
}
