import { expect, test } from 'vitest'
import { isInPeriod, periods } from './periods.ts'

const now = new Date(2027, 2, 1, 0, 30)

test.each([
  [new Date(2027, 2, 1, 0, 0), ['any', 'today', 'week', 'month']],
  [new Date(2027, 1, 28, 23, 59), ['any', 'yesterday', 'week', 'month']],
  [new Date(2027, 1, 23, 0, 0), ['any', 'week', 'month']],
  [new Date(2027, 1, 22, 23, 59), ['any', 'month']],
  [new Date(2027, 0, 31, 0, 0), ['any', 'month']],
  [new Date(2027, 0, 30, 23, 59), ['any', 'older']],
])('on 1 March, %s is in %j', (time, expected) => {
  expect(periods.filter((period) => isInPeriod(time.getTime(), period, now))).toEqual(expected)
})
