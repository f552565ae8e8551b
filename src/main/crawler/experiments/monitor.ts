import { createHistogram } from 'node:perf_hooks'
import type * as z from 'zod'
import type {
  MonitorData,
  MonitorPoint,
  monitorSchema,
  Range,
  Spread,
} from '../../../shared/lab/experiments/monitor.ts'
import type { Finding } from '../../../shared/lab/findings.ts'
import { targetOf } from '../download/target.ts'
import { BoundedSeries } from './session/bounded-series.ts'
import type { Experiment, Measure, Session } from './session/session.ts'
import { secondsSince } from './session/statistics.ts'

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

/** The same file, again and again. `trueSeconds` gives the time that a download should take just now. */
export function monitor(
  session: Session,
  settings: z.output<typeof monitorSchema>,
  url: string,
  trueSeconds?: (bytes: number) => number,
): Experiment<MonitorData> {
  const series = new BoundedSeries(mergePoints)
  const tallies = { responseSeconds: new Tally(1e-6), firstByteSeconds: new Tally(1e-6), bitsPerSecond: new Tally(1) }
  let start = performance.now()
  let size = 0
  let spread: MonitorData['spread']

  function record({ bytes, seconds, firstByteSeconds, bitsPerSecond, failure }: Measure): void {
    if (failure) return
    const expected = trueSeconds?.(bytes)
    size = bytes
    spread = undefined
    tallies.responseSeconds.add(seconds)
    tallies.firstByteSeconds.add(firstByteSeconds)
    tallies.bitsPerSecond.add(bitsPerSecond)
    series.add({
      seconds: secondsSince(start),
      count: 1,
      responseSeconds: exactly(seconds),
      bitsPerSecond: exactly(bitsPerSecond),
      trueResponseSeconds: expected,
      trueBitsPerSecond: expected && (bytes * 8) / expected,
    })
  }

  return {
    async run() {
      await session.warmUp(url)
      start = performance.now()
      await session.run(
        {
          workers: 1,
          seconds: settings.seconds,
          network: { keepAlive: false },
          onMeasure: (_, measure) => record(measure),
        },
        async (pool, { wait }) => {
          for (let tries = 1; ; tries++) {
            const begun = performance.now()
            const outcome = await pool.fetch({ url })
            if (outcome?.status === 'skipped' || (session.downloads === 0 && tries === triesAtFirst)) return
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
      return { url: targetOf(url).url, bytes: size, points: series.points, spread }
    },
    summarise: (data) => summarise(data, session.downloads),
  }
}

function summarise({ spread }: MonitorData, count: number): Finding[] {
  if (!spread) return []
  const { p5: low, p50: median, p95: high } = spread.responseSeconds
  const { mean: rate, deviation } = spread.bitsPerSecond
  const variation = deviation / rate
  return [
    { code: 'monitor-times', values: { count, low, median, high } },
    { code: variation < 0.05 ? 'monitor-steady' : 'monitor-varies', values: { rate, variation } },
  ]
}
