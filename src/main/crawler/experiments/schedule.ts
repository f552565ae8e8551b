import type * as z from 'zod'
import type {
  ComparedScheduler,
  ScheduleData,
  ScheduleFigures,
  ScheduleRow,
  scheduleSchema,
} from '../../../shared/lab/experiments/schedule.ts'
import type { Finding } from '../../../shared/lab/findings.ts'
import { hostOf } from '../download/target.ts'
import { EndlessList, type EndlessProbe } from './session/endless-list.ts'
import type { Experiment, Session } from './session/session.ts'
import { extremes, mean, rateOf, secondsSince } from './session/statistics.ts'

const mappedHosts = 64
const pointCount = 40

/** The handout's figures over the hosts' connections now, and the gaps between their last two. */
export function loadFigures(loads: number[], gaps: number[]): Omit<ScheduleFigures, 'bitsPerSecond' | 'crate'> {
  const cmin = loads.reduce((least, load) => Math.min(least, load))
  const cmax = loads.reduce((most, load) => Math.max(most, load))
  return { cmin, cmean: mean(loads), cmax, cgap: mean(gaps) }
}

/** The same endless lists under each scheduler. */
export function schedule(
  session: Session,
  { workers, schedulers, seconds }: z.output<typeof scheduleSchema>,
  urls: string[],
): Experiment<ScheduleData> {
  const { origins } = new EndlessList(urls)
  const rows: ScheduleRow[] = []
  const begun = performance.now()

  async function crawl(scheduler: ComparedScheduler): Promise<void> {
    const list = new EndlessList(urls)
    const zeros = { bitsPerSecond: 0, crate: 0, ...loadFigures([0], []), downloads: 0, errors: 0 }
    const row: ScheduleRow = { scheduler, ...zeros, points: [] }
    const lastStarts = new Map<string, number>()
    const gaps = new Map<string, number>()
    const start = performance.now()
    const totals = { bytes: 0, starts: 0 }
    let before = { seconds: 0, bytes: 0 }
    rows.push(row)

    function sample(loads: number[]): void {
      const now = { seconds: secondsSince(start), bytes: totals.bytes }
      row.bitsPerSecond = rateOf(now.bytes, now.seconds)
      row.crate = totals.starts / now.seconds
      row.points.push({
        seconds: now.seconds,
        bitsPerSecond: rateOf(now.bytes - before.bytes, now.seconds - before.seconds),
        crate: row.crate,
        ...loadFigures(loads, [...gaps.values()]),
        load: loads.slice(0, mappedHosts),
      })
      for (const name of ['cmin', 'cmean', 'cmax', 'cgap'] as const)
        row[name] = mean(row.points.map((point) => point[name]))
      before = now
    }

    await session.run<EndlessProbe>(
      {
        workers,
        scheduler,
        seconds: seconds + 1,
        refill: (origin) => [list.next(origin)],
        onStart(_probe, _worker, origin) {
          const now = secondsSince(start)
          const last = lastStarts.get(origin)
          if (last !== undefined) gaps.set(origin, now - last)
          lastStarts.set(origin, now)
          totals.starts++
        },
        onBytes: (_, count) => (totals.bytes += count),
        onMeasure(probe, measure, outcome) {
          list.settle(probe, measure, outcome)
          row[measure.failure ? 'errors' : 'downloads']++
        },
      },
      async (pool, { wait, stop }) => {
        list.feed(pool, stop)
        const lanes = origins.map((origin) => pool.hostAt(origin))
        for (let point = 1; point <= pointCount; point++) {
          if (!(await wait(Math.max(0, (seconds * point) / pointCount - secondsSince(start)) * 1000))) break
          sample(lanes.map((lane) => lane.active))
        }
        stop()
      },
    )
  }

  return {
    async run() {
      for (const scheduler of schedulers) {
        session.forgetRobots()
        if (!session.isCancelled) await crawl(scheduler)
      }
    },
    fraction: () => secondsSince(begun) / (seconds * schedulers.length),
    data: () => ({ hosts: origins.slice(0, mappedHosts).map(hostOf), hostCount: origins.length, rows }),
    summarise,
  }
}

function summarise(data: ScheduleData): Finding[] {
  const rows = data.rows.filter((row) => row.downloads > 0 && row.bitsPerSecond > 0)
  if (rows.length === 0) return []
  const [slow, fast] = extremes(rows, (row) => row.bitsPerSecond)
  const [gentle, harsh] = extremes(rows, (row) => row.cmax)
  const rate = fast.bitsPerSecond
  const ratio = rate / slow.bitsPerSecond
  const findings: Finding[] = [
    ratio > 1.05
      ? { code: 'schedule-fastest', values: { best: fast.scheduler, worst: slow.scheduler, rate, ratio } }
      : { code: 'schedule-level', values: { rate } },
  ]
  const loads = { best: gentle.scheduler, cmax: gentle.cmax, worst: harsh.scheduler, worstCmax: harsh.cmax }
  return harsh.cmax > 1.05 * gentle.cmax ? [...findings, { code: 'schedule-gentlest', values: loads }] : findings
}
