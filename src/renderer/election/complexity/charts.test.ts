import { expect, test } from 'vitest'
import sweepJob from '#main/election/sweep/sweep.job.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import type { Measurements, SweepInput } from '#shared/election/sweep.ts'
import { sweepTable } from '#shared/election/sweep-table.ts'
import { formatNumber } from '#shared/units.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import { cellText } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { otherViews, sweepChart, usualOptions } from './charts.ts'
import { chartNotes, findingsOf } from './findings.ts'

/** Gives each text's last key, then its values. */
const words = {
  language: 'en',
  has: () => false,
  number: (value, digits) => formatNumber(value, 'en', digits),
  t: (key, values) => key.split('.').at(-1) + (values ? ` ${JSON.stringify(values)}` : ''),
} as Wording

const measure = (input: SweepInput): Promise<Measurements> => runJob(sweepJob, { seed: 1, runs: 20, ...input })
const chartOf = (measured: Measurements, quantity: 'messages' | 'time' = 'messages'): ChartSpec =>
  sweepChart(measured, quantity, { ...usualOptions, extremes: true }, words)
const curvesIn = ({ series }: ChartSpec): number => series.filter(({ label }) => label === '').length

test('theory is drawn only where its assumptions hold, and its absence is explained', async () => {
  const sweep = { algorithms: ['le-lann', 'chang-roberts'], sizes: [4, 8] }
  const models = [{}, { delay: 'constant' }, { fifo: false }, { loss: 0.2 }, { duplicateIds: true }] as const
  const measured = await Promise.all(models.map((model) => measure({ ...sweep, ...model })))
  // A mean and a range for each algorithm.
  expect(measured.map((one) => curvesIn(chartOf(one)))).toEqual([4, 4, 2, 0, 0])
  expect(measured.map((one) => curvesIn(chartOf(one, 'time')) > 0)).toEqual([false, true, false, false, false])
  expect(chartNotes(measured[2], 'size', words)).toEqual(['noTheory {"names":"Le Lann","assumptions":"fifo"}'])
})

test('a row with no place on the axis is drawn level', async () => {
  const byTags = await measure({ algorithms: ['le-lann', 'itai-rodeh'], sizes: [8], tags: [2, 4, 16] })
  expect(chartOf(byTags).series[0]).toMatchObject({
    label: 'Le Lann',
    points: [
      { x: 2, y: 64 },
      { x: 16, y: 64 },
    ],
  })
  expect(chartNotes(byTags, 'tags', words)).toEqual(['tags'])
  const byInitiators = await measure({ algorithms: ['le-lann'], sizes: [8], initiators: [1, 4, 'random'] })
  expect(chartOf(byInitiators).series[1]).toMatchObject({
    label: 'Le Lann, randomInitiate',
    points: [{ x: 1 }, { x: 4 }],
  })
})

test('an approximation is marked, and a stored estimate gives way to the exact mean', async () => {
  const measured = await measure({ algorithms: ['peterson'], sizes: [6, 2500], runs: 1 })
  measured.rows[0].theoryMessages = 26.6
  const { columns, rows } = sweepTable(measured, words)
  const theory = columns.filter(({ key }) => key === 'theoryMessages')
  expect(rows.map((row) => cellText(theory[0], row, words))).toEqual(['28.4', expect.stringMatching(/^≈\s38,/)])
  expect(chartOf(measured).series.map(({ label }) => label)).toContain('roughTheory')
})

test('no conclusion rests on a point that lacks runs, nor on a slope that noise could give', async () => {
  const measured = await measure({ algorithms: ['le-lann'], sizes: [4, 8, 16] })
  measured.rows[2].runs = 3
  expect(findingsOf(measured, 'size', words)).toEqual([expect.stringMatching(/"from":4,"to":8,.*"factor":"4"/)])
  const close = await measure({ algorithms: ['chang-roberts'], sizes: [100, 101] })
  expect(findingsOf(close, 'size', words)).toEqual([expect.stringMatching(/^single/)])
})

test('a report can have the linear views, and best and worst cases where they differ', async () => {
  const views = otherViews(await measure({ algorithms: ['chang-roberts'], sizes: [4, 8] }), words)
  expect(views.map(({ id, x }) => [id, x.log])).toEqual([
    ['election.messages.size.linear', false],
    ['election.messages.size.extremes', true],
    ['election.messages.size.linearExtremes', false],
    ['election.delays.size.linear', false],
    ['election.phases.size.linear', false],
  ])
  expect(views[1].series.find(({ kind }) => kind === 'band')?.points.at(-1)).toMatchObject({ x: 8, low: 15, high: 36 })
})
