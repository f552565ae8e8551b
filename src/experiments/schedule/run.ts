import { bitsPerSecondBetween, Meter, type Reading } from '#main/download/meter.ts'
import { hostOf } from '#main/download/target.ts'
import { listExperiment, type Procedure } from '#main/lab/conduct.ts'
import { EndlessList, type EndlessProbe } from '#main/lab/session/endless-list.ts'
import type { Session } from '#main/lab/session/session.ts'
import { mean, secondsSince } from '#main/lab/session/statistics.ts'
import { imageLasting } from '#main/lab/testbed-targets.ts'
import { summarise } from './findings.ts'
import {
  type ComparedScheduler,
  type ScheduleData,
  type ScheduleFigures,
  type ScheduleRow,
  schema,
  type Settings,
} from './settings.ts'

type Sample = Omit<ScheduleRow['points'][number], 'bitsPerSecond'> & { from: Reading; to: Reading }

const mappedHosts = 64
const pointCount = 40
/** Over less time, a rate tells how the bytes were cut into pieces rather than how fast they came. */
const shortestWindowSeconds = 0.09
const atStart: Reading = { seconds: 0, bytes: 0 }

const meanOrNull = (values: number[]): number | null => (values.length > 0 ? mean(values) : null)

/** The handout's figures over the hosts' connections now, and the gaps between their last two. */
function loadFigures(loads: number[], gaps: number[]): Omit<ScheduleFigures, 'bitsPerSecond' | 'crate'> {
  const cmin = loads.reduce((least, load) => Math.min(least, load))
  const cmax = loads.reduce((most, load) => Math.max(most, load))
  return { cmin, cmean: mean(loads), cmax, cgap: meanOrNull(gaps) }
}

function figuresOf(samples: Sample[]): ScheduleFigures & Pick<ScheduleRow, 'points'> {
  const points = samples.map(({ from, to, ...point }) => ({ ...point, bitsPerSecond: bitsPerSecondBetween(from, to) }))
  const [cmin, cmean, cmax] = (['cmin', 'cmean', 'cmax'] as const).map((name) => mean(points.map((at) => at[name])))
  const cgap = meanOrNull(points.flatMap((point) => point.cgap ?? []))
  const { to = atStart, crate = 0 } = samples.at(-1) ?? {}
  return { bitsPerSecond: bitsPerSecondBetween(atStart, to), crate, cmin, cmean, cmax, cgap, points }
}

/** The same endless lists under each scheduler. */
function setUp(session: Session, { workers, schedulers, seconds }: Settings, urls: string[]): Procedure<ScheduleData> {
  /** Those of the list, then those that it redirects to. */
  const origins = new Set(new EndlessList(urls).origins)
  const rows: (() => ScheduleRow)[] = []
  let begun = 0

  async function crawl(scheduler: ComparedScheduler): Promise<void> {
    const list = new EndlessList(urls)
    const meter = new Meter()
    const samples: Sample[] = []
    const counts = { downloads: 0, errors: 0, loadErrors: 0 }
    const lastStarts = new Map<string, number>()
    const gaps = new Map<string, number>()
    let starts = 0
    let complete = false
    rows.push(() => ({ scheduler, ...counts, ...figuresOf(samples), complete }))

    function sample(loads: number[]): void {
      const to = meter.read()
      const from = samples.findLast((earlier) => earlier.seconds <= to.seconds - shortestWindowSeconds)?.to ?? atStart
      const figures = { crate: starts / to.seconds, ...loadFigures(loads, [...gaps.values()]) }
      samples.push({ seconds: to.seconds, from, to, ...figures, load: loads.slice(0, mappedHosts) })
    }

    await session.run<EndlessProbe>(
      {
        workers,
        scheduler,
        seconds: seconds + 1,
        meter,
        refill: (origin) => [list.next(origin)],
        onStart(_probe, _worker, origin) {
          const now = meter.seconds
          const last = lastStarts.get(origin)
          if (last !== undefined) gaps.set(origin, now - last)
          lastStarts.set(origin, now)
          origins.add(origin)
          starts++
        },
        onMeasure: (probe, measure, result) => list.settle(probe, measure, result, counts),
      },
      async (pool, { wait, stop }) => {
        list.feed(pool, stop)
        const interval = seconds / pointCount
        for (let point = 0; point < pointCount;) {
          // Points that a busy machine has missed are left out: taken at once, they would all be the same instant.
          point = Math.min(pointCount, Math.max(point + 1, Math.ceil(meter.seconds / interval)))
          if (!(await wait(Math.max(0, point * interval - meter.seconds) * 1000))) break
          sample([...origins].map((origin) => pool.hostAt(origin).active))
          complete = point === pointCount
        }
        stop()
      },
    )
  }

  return {
    async run() {
      await session.askRobots([...origins])
      begun = performance.now()
      for (const scheduler of schedulers) {
        session.forgetRobots()
        if (!session.isCancelled) await crawl(scheduler)
      }
    },
    fraction: () => (rows.length > 0 ? secondsSince(begun) / (seconds * schedulers.length) : 0),
    data: () => ({
      hosts: [...origins.values().take(mappedHosts).map(hostOf)],
      hostCount: origins.size,
      rows: rows.map((row) => row()),
    }),
    summarise: (data) => session.withLosses(summarise(data, schedulers.length, session)),
  }
}

export default listExperiment(schema, setUp, {
  // Small files leave room on the link, where the choice of host then shows in the bandwidth.
  pick: (testbed) => testbed.truth.hosts.map((host) => imageLasting(testbed, host, 0.02, 1 / 16)),
})
