import { runFinding } from '#experiments/parallel/findings.ts'
import { trueFiguresOf } from '#experiments/survey/truth.ts'
import { type Expected, expectedAt } from '#shared/lab/expected.ts'
import { experimentJobs, type ExperimentName, type ExperimentResult } from '#shared/lab/experiments.ts'
import type { TestbedTruth } from '#shared/lab/testbed.ts'
import { sum } from './session/statistics.ts'

type Upgrades = {
  [Name in ExperimentName]?: (run: ExperimentResult<Name>, input: unknown) => Partial<ExperimentResult<Name>>
}

/** The testbed starts a moment before the run, which is nothing to a drift that takes many seconds. */
function expectedOf(truth: TestbedTruth, url: string, runSeconds: number, bytes: number): Expected {
  const index = truth.hosts.findIndex(({ host }) => host === new URL(url).host)
  return expectedAt(truth, index, runSeconds, bytes)
}

const upgrades: Upgrades = {
  trace: ({ truth, url, rows, seconds }) => ({
    rows: rows.map((row, index) => {
      // The downloads follow one another up to the end of the run.
      const start = seconds - sum(rows.slice(index).map((later) => later.seconds))
      return { ...row, expected: truth && expectedOf(truth, url, start, row.bytes) }
    }),
  }),

  monitor({ truth, url, points }) {
    if (!truth || points.length === 0) return {}
    const latencies = points.map(
      ({ seconds, count, responseSeconds }) =>
        count * expectedOf(truth, url, seconds - responseSeconds.mean, 0).latencySeconds,
    )
    return { trueFirstByteSeconds: sum(latencies) / sum(points.map(({ count }) => count)) }
  },

  survey({ truth, rows, servers }, input) {
    if (!truth) return {}
    const { workers } = experimentJobs.survey.input.parse(input)
    // Each link went to the worker that was free first.
    const freeAt = Array<number>(workers).fill(0)
    const downloads = rows.flatMap(({ url, host, bytes, seconds, problem }) => {
      const start = Math.min(...freeAt)
      freeAt[freeAt.indexOf(start)] += seconds
      return problem ? [] : { host, expected: expectedOf(truth, url, start, bytes) }
    })
    return {
      servers: servers.map((server) => {
        const expected = downloads.filter(({ host }) => host === server.host).map((own) => own.expected)
        return { ...server, ...trueFiguresOf(expected, server.bytes, workers === 1) }
      }),
    }
  },

  // Its summary opens with a line for each row, which does not say that the row was stopped.
  parallel: ({ rows, links, summary }) => ({
    summary: summary.map((line, index) => (line.code === 'parallel-run' ? runFinding(rows[index], links) : line)),
  }),

  // Where its summary finds no knee, it gives the last step as one.
  sweep: ({ rows, knee }) => ({ knee: knee === rows.at(-1)?.workers ? null : knee }),
}

/** Gives a lab result of release 0.1.0, known by its lack of `errorPageBytes`, today's shape. Any other is left alone. */
export function upgradeResult(job: string, input: unknown, result: unknown): unknown {
  const run = result as ExperimentResult<ExperimentName>
  const [, upgrade] =
    Object.entries(upgrades).find(([name]) => experimentJobs[name as ExperimentName].name === job) ?? []
  return upgrade && run.errorPageBytes === undefined ? { ...run, ...upgrade(run as never, input) } : result
}
