import { Meter } from '#main/download/meter.ts'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import { listExperiment, type Procedure } from '#main/lab/conduct.ts'
import type { Probe, Session } from '#main/lab/session/session.ts'
import { rateOf, secondsSince, seriesOf, sum } from '#main/lab/session/statistics.ts'
import { firstOfEachHost } from '#main/lab/testbed-targets.ts'
import { summarise } from './findings.ts'
import { type Assignment, type ParallelData, type ParallelRow, schema, type Settings } from './settings.ts'
import { Timeline } from './timeline.ts'

interface Job extends Probe {
  /** Chosen beforehand under static assignment; otherwise whichever worker is free. */
  owner?: number
  timeline?: Timeline
}

/** How many spans the timelines of one assignment hold together. */
const spanBudget = 2000

const drivers: Record<Assignment, (pool: WorkerPool<Job>, urls: string[]) => Promise<unknown>> = {
  static: (pool, urls) =>
    Promise.all(
      Array.from({ length: pool.workers }, async (_, owner) => {
        for (let place = owner; place < urls.length && !pool.isClosed; place += pool.workers)
          await pool.fetch({ url: urls[place], owner })
      }),
    ),
  dynamic: async (pool, urls) => urls.forEach((url) => pool.add({ url })),
}

/** The same list under each assignment, with what every worker did. */
function setUp(
  session: Session,
  { workers, assignments, maxSeconds }: Settings,
  urls: string[],
): Procedure<ParallelData> {
  const rows: (() => ParallelRow)[] = []
  let ended = 0

  async function download(assignment: Assignment): Promise<void> {
    const start = performance.now()
    const meter = new Meter()
    const timelines = Array.from({ length: workers }, () => new Timeline(Math.ceil(spanBudget / workers)))
    let errors = 0
    const rowAt = (seconds: number, complete: boolean): ParallelRow => {
      const lines = timelines.map((timeline) => timeline.at(seconds))
      return {
        assignment,
        seconds,
        downloads: sum(lines.map((line) => line.downloads)),
        errors,
        bytes: meter.bytes,
        bitsPerSecond: rateOf(meter.bytes, seconds),
        idleFraction: 1 - sum(lines.map((line) => line.busySeconds)) / (workers * seconds),
        bandwidth: seriesOf(meter),
        workers: lines,
        complete,
      }
    }
    const place = rows.push(() => rowAt(secondsSince(start), false)) - 1
    const complete = await session.run<Job>(
      {
        workers,
        isLight: workers === 1,
        seconds: maxSeconds,
        onStart: (job, worker) => (job.timeline = timelines[job.owner ?? worker]).begin(secondsSince(start)),
        meter,
        onReply: ({ timeline, isAccepted }, _, { bytes, timings }) =>
          timeline?.end((timings.end - start) / 1000, isAccepted ? bytes : 0),
        onMeasure({ timeline }, { failure }) {
          ended++
          if (failure) errors++
          else if (timeline) timeline.downloads++
        },
      },
      (pool) => drivers[assignment](pool, urls),
    )
    const row = rowAt(secondsSince(start), complete)
    rows[place] = () => row
    if (!complete) session.noteTimeLimit(maxSeconds)
  }

  return {
    async run() {
      await session.warmUp(urls[0])
      for (const assignment of assignments) {
        session.forgetRobots()
        if (!session.isCancelled) await download(assignment)
      }
    },
    fraction: () => ended / (urls.length * assignments.length),
    data: () => ({ links: urls.length, rows: rows.map((row) => row()) }),
    summarise: (data) => session.withLosses(summarise(data)),
  }
}

export default listExperiment(schema, setUp, { pick: (testbed) => firstOfEachHost(testbed, 10) })
