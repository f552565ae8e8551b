import { expect, test } from 'vitest'
import { monitor } from './monitor.ts'
import { parallel } from './parallel.ts'
import { sweep } from './sweep.ts'
import { trace } from './trace.ts'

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

test('a kept sweep whose knee is its last step recommends nothing', () => {
  const rows = [4, 8].map((workers) => ({ workers, bitsPerSecond: workers }))
  expect(figuresOf(sweep, { rows, knee: 8 })).toMatchObject({ knee: '–', bestBandwidth: '8' })
  expect(figuresOf(sweep, { rows, knee: 4 }).knee).toBe('4')
})

test('an assignment that was stopped has no time', () => {
  const rows = [
    { assignment: 'static', seconds: 9, complete: true },
    { assignment: 'dynamic', seconds: 1, complete: false },
  ]
  const figures = figuresOf(parallel, { rows }, { assignments: ['static', 'dynamic'] })
  expect(figures).toMatchObject({ staticTime: '9', dynamicTime: '–' })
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
