import { createHistogram } from 'node:perf_hooks'
import type { TaskResult } from '#main/download/pool/task.ts'
import { targetOf } from '#main/download/target.ts'
import { type Procedure, urlExperiment } from '#main/lab/conduct.ts'
import { BoundedSeries } from '#main/lab/session/bounded-series.ts'
import type { Measure, Session } from '#main/lab/session/session.ts'
import { extremes, secondsSince, sizeChange } from '#main/lab/session/statistics.ts'
import { chooseHost, expectedFor, farAndFast, imageLasting } from '#main/lab/testbed-targets.ts'
import { maxPoints } from '#shared/lab/run.ts'
import type { TestbedTruth } from '#shared/lab/testbed.ts'
import { isOverdue, summarise } from './findings.ts'
import {
  type Gap,
  type MonitorData,
  type MonitorPoint,
  type Range,
  schema,
  type Settings,
  type Spread,
} from './settings.ts'

/** A spread over any number of values, to three digits, in constant memory. */
class Tally {
  private readonly histogram = createHistogram()
  private readonly unit: number

  constructor(unit: number) {
    this.unit = unit
  }

  add(value: number): void {
    this.histogram.record(Math.max(1, Math.round(value / this.unit)))
  }

  get spread(): Spread {
    const { histogram, unit } = this
    const [p5, p50, p95, p99] = [5, 50, 95, 99].map((rank) => histogram.percentile(rank) * unit)
    const [min, mean, max, deviation] = [histogram.min, histogram.mean, histogram.max, histogram.stddev].map(
      (value) => value * unit,
    )
    return { min, mean, max, deviation, p5, p50, p95, p99 }
  }
}

function mergePoints(a: MonitorPoint, b: MonitorPoint): MonitorPoint {
  const count = a.count + b.count
  const middle = (x: number, y: number): number => (x * a.count + y * b.count) / count
  const range = (x: Range, y: Range): Range => ({
    min: Math.min(x.min, y.min),
    mean: middle(x.mean, y.mean),
    max: Math.max(x.max, y.max),
  })
  const truth = (key: 'trueResponseSeconds' | 'trueBitsPerSecond'): number | undefined =>
    a[key] && b[key] && middle(a[key], b[key])
  return {
    seconds: middle(a.seconds, b.seconds),
    count,
    responseSeconds: range(a.responseSeconds, b.responseSeconds),
    bitsPerSecond: range(a.bitsPerSecond, b.bitsPerSecond),
    trueResponseSeconds: truth('trueResponseSeconds'),
    trueBitsPerSecond: truth('trueBitsPerSecond'),
  }
}

const exactly = (value: number): Range => ({ min: value, mean: value, max: value })
/** A link that fails this many times before ever working is given up. */
const triesAtFirst = 3

/** The same file, again and again. */
function setUp(session: Session, settings: Settings, url: string, truth?: TestbedTruth): Procedure<MonitorData> {
  const series = new BoundedSeries(mergePoints)
  const tallies = { responseSeconds: new Tally(1e-6), firstByteSeconds: new Tally(1e-6), bitsPerSecond: new Tally(1) }
  let start = performance.now()
  let size = 0
  const sizes = { smallest: Infinity, largest: 0 }
  let spread: MonitorData['spread']
  let trueLatencies = 0
  /** The download under way, and since when none has succeeded. */
  let current: { from: number; bytes: number } | undefined
  let failing: Omit<Gap, 'to'> | undefined
  const gaps: Gap[] = []

  function closeGap(to: number): void {
    if (!failing) return
    gaps.push({ ...failing, to })
    failing = undefined
    const [shortest] = extremes(gaps, (gap) => gap.to - gap.from)
    if (gaps.length > maxPoints) gaps.splice(gaps.indexOf(shortest), 1)
  }

  /** With the gap that is still open, and the download that is overdue. */
  function interruptions(): Pick<MonitorData, 'gaps' | 'unfinished'> {
    const to = secondsSince(start)
    const waited = current && { startSeconds: current.from, seconds: to - current.from, bytes: current.bytes }
    const unfinished = waited && isOverdue(waited.seconds, spread?.responseSeconds.p95) ? waited : undefined
    const open = failing ?? (unfinished && spread && { from: unfinished.startSeconds, failures: 0 })
    return { gaps: open ? [...gaps, { ...open, to }] : gaps, unfinished }
  }

  function record({ bytes, seconds, firstByteSeconds, bitsPerSecond, failure }: Measure, result: TaskResult): void {
    const from = current?.from ?? secondsSince(start)
    current = undefined
    if (failure) return void (failing ??= { from, failures: 0 }).failures++
    closeGap(from)
    const expected = expectedFor(truth, result)
    const trueSeconds = expected && expected.latencySeconds + expected.transferSeconds
    trueLatencies += expected?.latencySeconds ?? 0
    size = bytes
    sizes.smallest = Math.min(sizes.smallest, bytes)
    sizes.largest = Math.max(sizes.largest, bytes)
    spread = undefined
    tallies.responseSeconds.add(seconds)
    tallies.firstByteSeconds.add(firstByteSeconds)
    tallies.bitsPerSecond.add(bitsPerSecond)
    series.add({
      seconds: secondsSince(start),
      count: 1,
      responseSeconds: exactly(seconds),
      bitsPerSecond: exactly(bitsPerSecond),
      trueResponseSeconds: trueSeconds,
      trueBitsPerSecond: trueSeconds && (bytes * 8) / trueSeconds,
    })
  }

  return {
    async run() {
      await session.warmUp(url)
      start = performance.now()
      await session.run(
        {
          workers: 1,
          isLight: true,
          seconds: settings.seconds,
          network: { keepAlive: false },
          onStart: () => (current ??= { from: secondsSince(start), bytes: 0 }),
          onBytes: (_, count) => current && (current.bytes += count),
          onMeasure: (_, measure, result) => record(measure, result),
        },
        async (pool, { wait }) => {
          for (let tries = 1; ; tries++) {
            const begun = performance.now()
            const result = await pool.fetch({ url })
            if (result?.status === 'skipped' || (session.downloads === 0 && tries === triesAtFirst)) return
            if (!(await wait(Math.max(0, (settings.intervalSeconds - secondsSince(begun)) * 1000)))) return
          }
        },
      )
    },
    fraction: () => secondsSince(start) / settings.seconds,
    data() {
      if (session.downloads > 0)
        spread ??= {
          responseSeconds: tallies.responseSeconds.spread,
          firstByteSeconds: tallies.firstByteSeconds.spread,
          bitsPerSecond: tallies.bitsPerSecond.spread,
        }
      const trueFirstByteSeconds = truth && spread && trueLatencies / session.downloads
      return {
        url: targetOf(url).url,
        bytes: size,
        points: series.points,
        spread,
        trueFirstByteSeconds,
        ...interruptions(),
      }
    },
    summarise: (data) => {
      const findings = summarise(data, session.downloads, sizeChange(sizes.smallest, sizes.largest))
      return data.spread ? session.withLosses(findings) : findings
    },
  }
}

export default urlExperiment(schema, setUp, {
  pick: (testbed, { testbedHost }) => imageLasting(testbed, chooseHost(testbed, testbedHost, farAndFast), 0.2),
})
