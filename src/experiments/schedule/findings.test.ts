import { expect, test } from 'vitest'
import { summarise } from './findings.ts'

/** A run with that load on two hosts, and one rate for each second. */
function rowOf(scheduler: string, load: number[], rates: number[]) {
  const points = rates.map((bitsPerSecond, index) => ({ seconds: index + 1, bitsPerSecond, load }))
  const bitsPerSecond = rates.reduce((sum, rate) => sum + rate) / rates.length
  return { scheduler, points, bitsPerSecond, cmax: Math.max(...load), downloads: 500, errors: 0, complete: true }
}

test.each([
  ['schedule-fastest', [2, 6], [150, 150, 150, 150, 150], {}],
  ['schedule-level', [2, 6], [103, 103, 103, 103, 103], {}],
  ['schedule-unclear', [2, 6], [100, 300, 90, 100, 160], {}],
  ['schedule-same-load', [4, 4], [150, 150, 150, 150, 150], {}],
  ['schedule-cpu', [2, 6], [150, 150, 150, 150, 150], { isCpuBound: true }],
  ['schedule-paced', [2, 6], [150, 150, 150, 150, 150], { isPaced: true }],
])('%s is all that a load of %j at %j supports', (code, load, rates, limits) => {
  const rows = [rowOf('round-robin', [4, 4], [100, 100, 100, 100, 100]), rowOf('weighted', load, rates)]
  expect(summarise({ rows, hostCount: 2 }, 2, limits)[0].code).toBe(code)
})
