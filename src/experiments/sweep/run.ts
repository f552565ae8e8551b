import { createHistogram } from 'node:perf_hooks'
import { bitsPerSecondBetween, Meter, type Reading } from '#main/download/meter.ts'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import { listExperiment, type Procedure } from '#main/lab/conduct.ts'
import { EndlessList, type EndlessProbe } from '#main/lab/session/endless-list.ts'
import type { Controls, Session } from '#main/lab/session/session.ts'
import { mean, secondsSince, seriesOf } from '#main/lab/session/statistics.ts'
import { imageLasting } from '#main/lab/testbed-targets.ts'
import type { Testbed } from '#shared/lab/testbed.ts'
import { kneeOf, summarise } from './findings.ts'
import { type Finding, schema, type Settings, type SweepData, type SweepRow } from './settings.ts'

/** The downloads begun during one step. Timing those that end in it would favour the short ones. */
class Cohort {
  readonly microseconds = createHistogram()
  pending = 0
  readonly counts = { downloads: 0, errors: 0, loadErrors: 0 }

  /** With many still under way, those that have ended are only the short ones. */
  get isTimed(): boolean {
    return this.microseconds.count > 20 * this.pending
  }
}

interface Job extends EndlessProbe {
  cohort?: Cohort
}

interface Step extends Pick<SweepRow, 'workers' | 'busyWorkers' | 'limitedBy'> {
  cohort: Cohort
  from: Reading
  to: Reading
}

/** The share of a step that passes before bytes count, while the new workers connect. */
const settling = 0.25
/** How many times its length a step may last, waiting for its downloads to end. */
const longestStep = 3
const pollMilliseconds = 20

/** One endless crawl, whose workers grow in steps. */
function setUp(session: Session, settings: Settings, urls: string[]): Procedure<SweepData> {
  const { stepSeconds } = settings
  const levels = [...new Set(settings.workers)].sort((a, b) => a - b)
  const list = new EndlessList<Job>(urls)
  let meter = new Meter()
  const steps: Step[] = []
  let joining: Cohort | undefined

  /** Large files may outlast the whole sweep, but pieces that only ever broke off are no service. */
  const isServed = (): boolean => session.downloads > 0 || (meter.bytes > 0 && session.failures.length === 0)

  async function step(workers: number, pool: WorkerPool<Job>, wait: Controls['wait']): Promise<boolean> {
    const cohort = (joining = new Cohort())
    const begun = performance.now()
    pool.workers = workers
    // The pool looks for work for its new workers when told to go on.
    pool.resume()
    if (!(await wait(settling * stepSeconds * 1000))) return false
    const from = meter.read()
    const before = { ...session.watch.counts }
    const busy: number[] = []
    do {
      busy.push(pool.active)
      if (!(await wait(pollMilliseconds))) return false
      if (secondsSince(begun) >= stepSeconds) joining = undefined
    } while (joining || (cohort.pending > 0 && secondsSince(begun) < longestStep * stepSeconds))

    const { counts } = session.watch
    const held = (limit: 'cpu' | 'hostCap'): boolean =>
      counts[limit] - before[limit] > (counts.samples - before.samples) / 2
    steps.push({
      workers,
      from,
      to: meter.read(),
      busyWorkers: mean(busy),
      limitedBy: held('hostCap') ? 'host-cap' : held('cpu') ? 'cpu' : undefined,
      cohort,
    })
    return true
  }

  return {
    async run() {
      await session.askRobots(list.origins)
      meter = new Meter()
      await session.run<Job>(
        {
          workers: levels[levels.length - 1],
          seconds: levels.length * (longestStep * stepSeconds + 1),
          scheduler: 'fewest-connections',
          refill: (origin) => [list.next(origin)],
          onStart(job) {
            if (!job.milliseconds && (job.cohort = joining)) job.cohort.pending++
          },
          meter,
          onMeasure(job, measure, result) {
            list.settle(job, measure, result, job.cohort?.counts)
            if (!job.cohort) return
            job.cohort.pending--
            if (!measure.failure) job.cohort.microseconds.record(Math.ceil(measure.seconds * 1e6))
          },
        },
        async (pool, { wait, stop }) => {
          list.feed(pool, stop)
          for (const workers of levels) if (!(await step(workers, pool, wait))) break
          if (steps.some(({ cohort }) => cohort.pending > 0 && !cohort.isTimed))
            session.remarks.push({ code: 'long-downloads' } satisfies Finding)
          stop()
        },
      )
    },
    fraction: () => steps.length / levels.length,
    data(isFinal) {
      const rows = steps.map(({ cohort: { microseconds, counts, isTimed }, from, to, ...row }): SweepRow => {
        const responseSeconds = isTimed ? microseconds.mean / 1e6 : null
        const p95Seconds = isTimed ? microseconds.percentile(95) / 1e6 : null
        return { ...row, bitsPerSecond: bitsPerSecondBetween(from, to), responseSeconds, p95Seconds, ...counts }
      })
      const workers = levels[Math.min(steps.length, levels.length - 1)]
      const knee = !isServed() || (isFinal && rows.length < levels.length) ? undefined : kneeOf(rows)
      return { rows, workers, bandwidth: seriesOf(meter), knee: knee?.workers ?? null }
    },
    summarise: ({ rows }) => (isServed() ? session.withLosses(summarise(rows, levels.length)) : []),
  }
}

/** Leaves out, where it can, the hosts that would refuse: the knee to find is the link's. */
function pick(testbed: Testbed): string[] {
  const { truth } = testbed
  const roomy = truth.hosts.filter((host) => (host.maxConnections ?? Infinity) > 32 && !host.maxPerSecond)
  const hosts = (roomy.length > 0 ? roomy : truth.hosts).toSorted((a, b) => a.megabitsPerSecond - b.megabitsPerSecond)
  // Slow and fast hosts take turns, so that the few which a small step has time for are a fair sample.
  return hosts.map((_, turn) =>
    imageLasting(testbed, hosts[turn % 2 ? hosts.length - (turn + 1) / 2 : turn / 2], 0.1, 1 / 16),
  )
}

export default listExperiment(schema, setUp, { pick })
