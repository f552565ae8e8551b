import { percentile } from '#main/lab/session/statistics.ts'
import type { WorkerTimeline } from './settings.ts'

type Span = WorkerTimeline['spans'][number]

/** When one worker was busy, in a bounded number of spans. Its longest rests are the last to be lost. */
export class Timeline {
  downloads = 0
  private bytes = 0
  private busySeconds = 0
  private spans: Span[] = []
  private busySince: number | undefined
  /** Rests up to this long are not shown. */
  private tolerance = -1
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
    this.append([since, seconds])
    if (this.spans.length > this.maxSpans) this.closeShortestGaps()
  }

  /** With the download under way, as far as it has come. */
  at(seconds: number): WorkerTimeline {
    const { downloads, bytes, busySeconds, spans, busySince } = this
    if (busySince === undefined) return { downloads, bytes, busySeconds, spans }
    return { downloads, bytes, busySeconds: busySeconds + seconds - busySince, spans: [...spans, [busySince, seconds]] }
  }

  private append(span: Span): void {
    const last = this.spans.at(-1)
    if (last && span[0] - last[1] <= this.tolerance) last[1] = span[1]
    else this.spans.push(span)
  }

  private closeShortestGaps(): void {
    const { spans } = this
    this.tolerance = percentile(
      spans.slice(1).map(([start], index) => start - spans[index][1]),
      0.5,
    )
    this.spans = []
    for (const span of spans) this.append(span)
  }
}
