import { expect, test } from 'vitest'
import { monitor } from '#experiments/monitor/view.ts'
import { parallel } from '#experiments/parallel/view.ts'
import { survey } from '#experiments/survey/view.ts'
import { trace } from '#experiments/trace/view.ts'

const words = {
  t: (key) => key.split('.').at(-1),
  inRateUnit: Number,
  number: String,
  bytes: String,
  rate: String,
  seconds: String,
  percent: String,
}
const ended = { summary: [{ code: 'cancelled' }] }

const figuresOf = (experiment, run, settings = {}) =>
  Object.fromEntries(
    experiment.figures({ ...ended, ...run }, { words, settings }).map(({ label, value }) => [label, value]),
  )

test('an assignment that was stopped says so under its time', () => {
  const rows = [
    { assignment: 'static', seconds: 9, complete: true },
    { assignment: 'dynamic', seconds: 1, complete: false },
  ]
  const figures = parallel.figures({ ...ended, rows }, { words, settings: { assignments: ['static', 'dynamic'] } })
  expect(figures.filter(({ label }) => label.endsWith('Time'))).toEqual([
    { label: 'staticTime', value: '9' },
    { label: 'dynamicTime', value: '1', note: 'stopped' },
  ])
})

test('a body that came in one read has no transfer rate, and a failed one no throughput', () => {
  const row = {
    bytes: 1000,
    bitsPerSecond: 80,
    reads: 1,
    phases: [{ name: 'transfer', seconds: 1e-5 }],
    complete: true,
  }
  expect(figuresOf(trace, { rows: [row] })).toMatchObject({ throughput: '80', transferRate: '–' })
  expect(figuresOf(trace, { rows: [{ ...row, complete: false }] })).toMatchObject({ size: '–', throughput: '–' })
})

test('a monitor draws its gap, and its unfinished download at the time reached', () => {
  const run = { ...ended, points: [], gaps: [{ from: 3, to: 12 }], unfinished: { startSeconds: 3, seconds: 9 } }
  const [[{ series }]] = monitor.charts(run, { words })
  const pointsOf = (name: string) => series.find(({ label }) => label === name)!.points
  expect(pointsOf('gap').slice(0, 2)).toEqual([3, 12].map((x) => ({ x, y: 0 })))
  expect(pointsOf('unfinished')).toEqual([{ x: 12, y: 9000 }])
})

test('a monitor of few downloads gives their variation only where its summary does', () => {
  const run = {
    downloads: 7,
    spread: { responseSeconds: {}, firstByteSeconds: {}, bitsPerSecond: { mean: 8, deviation: 2 } },
  }
  const summary = [{ code: 'monitor-varies', values: { variation: 0.25 } }]
  expect([figuresOf(monitor, run).variation, figuresOf(monitor, { ...run, summary }).variation]).toEqual(['–', '0.25'])
})

test('a survey’s axis is logarithmic only over a wide range', () => {
  const rows = [1, 50].map((scale) => ({ bytes: 1000 * scale, seconds: 100 + scale }))
  const [[{ x, y }]] = survey.charts({ rows, servers: [] }, { words })
  expect([x.log, y.log]).toEqual([true, false])
})
