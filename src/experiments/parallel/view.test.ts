import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'
import view, { idleSpans } from './view.ts'

test('a worker is idle before, between and after its downloads, but not in the instant between two', () => {
  const spans = [
    [1, 2],
    [2.001, 4],
    [6, 7],
  ]
  expect(idleSpans({ spans }, 10)).toEqual([
    [0, 1],
    [4, 6],
    [7, 10],
  ])
})

test('a worker that got no link is idle throughout', () => {
  expect(idleSpans({ spans: [] }, 3)).toEqual([[0, 3]])
})

test('an assignment that was stopped says so under its time', () => {
  const rows = [
    { assignment: 'static', seconds: 9, complete: true },
    { assignment: 'dynamic', seconds: 1, complete: false },
  ]
  const figures = view.figures(
    { summary: [{ code: 'cancelled' }], rows },
    viewOf('parallel', { assignments: ['static', 'dynamic'] }),
  )
  expect(figures.filter(({ label }) => label.endsWith('time'))).toEqual([
    { label: 'Static: time', value: '9\u00a0s' },
    { label: 'Dynamic: time', value: '1\u00a0s', note: 'Stopped before the end' },
  ])
})
