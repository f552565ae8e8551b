import { expect, onTestFinished, test } from 'vitest'
import calls from '#main/history/calls.ts'
import { History } from '#main/history/history.ts'
import { readRun } from '#shared/history/runs.ts'
import { driftAt } from '#shared/lab/testbed.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { copyGoldenData } from '#test-support/golden.ts'
import { upgradeResult } from './upgrade-result.ts'

/** The first release's run of an experiment, as History gives it. Its hosts wait 20 to 50 ms, then send 40 Mbit/s. */
function golden(job: string) {
  const folder = scratchFolder()
  copyGoldenData(folder)
  const history = new History(folder)
  onTestFinished(() => history.close())
  const { id } = history.list().findLast((run) => run.job === job)!
  return calls.find(({ name }) => name === readRun.name)!.run({ id }, { history } as never).result
}

const near = (value: number) => expect.closeTo(value, 5)

test('the first release’s runs have their true values', () => {
  const expected = { latencySeconds: near(0.05), transferSeconds: near(0.6) }
  expect(golden('lab.trace').rows).toMatchObject([{ expected }, { expected }])
  expect(golden('lab.monitor').trueFirstByteSeconds).toEqual(near(0.05))
  expect(golden('lab.survey').servers).toMatchObject(
    [0.02, 0.03, 0.04, 0.05].map((wait) => ({
      trueFirstByteSeconds: near(wait),
      trueBitsPerSecond: near(800_000 / (wait + 0.02)),
    })),
  )
})

test('those values include the drift at the time of each download', () => {
  const hosts = ['a', 'b', 'c'].map((host) => ({ host, latencyMs: 100, megabitsPerSecond: 8 }))
  const truth = { seed: 7, drift: 0.5, hosts }
  const rows = hosts.map(({ host }, index) => ({ url: `http://${host}/`, host, bytes: 1000, seconds: 5 - index }))
  const waitsWith = (workers: number) =>
    upgradeResult('lab.survey', { workers }, { truth, rows, servers: rows }).servers.map(
      (server) => server.trueFirstByteSeconds,
    )
  const waitsAt = (...starts: number[]) => starts.map((start, host) => near(0.1 / driftAt(truth, host, start)))
  expect(waitsWith(1)).toEqual(waitsAt(0, 5, 9))
  expect(waitsWith(2)).toEqual(waitsAt(0, 0, 4))
})

test('its stopped assignment is called so, and its last step is no knee', () => {
  const rows = [{ assignment: 'static', seconds: 2, downloads: 3, complete: false }]
  expect(upgradeResult('lab.parallel', {}, { rows, links: 9, summary: [{ code: 'parallel-run' }] }).summary).toEqual([
    { code: 'parallel-cut', values: { assignment: 'static', seconds: 2, count: 3, links: 9 } },
  ])
  const kneeOf = (knee: number) => upgradeResult('lab.sweep', {}, { rows: [{ workers: 4 }, { workers: 8 }], knee }).knee
  expect([4, 8].map(kneeOf)).toEqual([4, null])
})

test('a later run is left alone', () => {
  const run = { rows: [{ workers: 8 }], knee: 8, errorPageBytes: 0 }
  expect(upgradeResult('lab.sweep', {}, run)).toBe(run)
})
