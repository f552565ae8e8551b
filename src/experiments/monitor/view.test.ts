import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'
import view from './view.ts'

const ended = { summary: [{ code: 'cancelled' }] }
const figuresOf = (run) =>
  Object.fromEntries(view.figures({ ...ended, ...run }, viewOf('monitor')).map(({ label, value }) => [label, value]))

test('a monitor draws its gap, and its unfinished download at the time reached', () => {
  const run = { ...ended, points: [], gaps: [{ from: 3, to: 12 }], unfinished: { startSeconds: 3, seconds: 9 } }
  const [[{ series }]] = view.charts(run, viewOf('monitor'))
  const pointsOf = (name: string) => series.find(({ label }) => label === name)!.points
  expect(pointsOf('No download completed').slice(0, 2)).toEqual([3, 12].map((x) => ({ x, y: 0 })))
  expect(pointsOf('Unfinished')).toEqual([{ x: 12, y: 9000 }])
})

test('a monitor of few downloads gives their variation only where its summary does', () => {
  const run = {
    downloads: 7,
    spread: { responseSeconds: {}, firstByteSeconds: {}, bitsPerSecond: { mean: 8, deviation: 2 } },
  }
  const summary = [{ code: 'monitor-varies', values: { variation: 0.25 } }]
  expect([figuresOf(run).Variation, figuresOf({ ...run, summary }).Variation]).toEqual(['–', '25%'])
})
