import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'
import view from './view.ts'

test('a survey’s axis is logarithmic only over a wide range', () => {
  const rows = [1, 50].map((scale) => ({ bytes: 1000 * scale, seconds: 100 + scale }))
  const [[{ x, y }]] = view.charts({ rows, servers: [] }, viewOf('survey'))
  expect([x.log, y.log]).toEqual([true, false])
})
