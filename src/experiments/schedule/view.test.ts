import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'
import { heatSeries, heatSteps } from './view.ts'

const view = viewOf('schedule')
const samplesOf = (loads: number[][]) => loads.map((load, index) => ({ seconds: index + 1, load }))

test('the legend doubles around an even share of the workers', () => {
  const legend = (evenLoad) => heatSeries([], heatSteps(evenLoad), view).map(({ label }) => label)
  expect(legend(2)).toEqual(['1', '2', '3–4', '5–8', '9+'])
  expect(legend(8)).toEqual(['1–4', '5–8', '9–16', '17–32', '33+'])
})

test('each sample lies under one cell of its shade, or under none where the host was idle', async () => {
  const loads = fc.array(fc.array(fc.nat(12), { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 20 })
  const shadeOf = [undefined, '1', '2', '3–4', '3–4', '5–8', '5–8', '5–8', '5–8', '9+', '9+', '9+', '9+']
  await fc.assert(
    fc.property(loads, (loads) => {
      const series = heatSeries(samplesOf(loads), heatSteps(2), view)
      const over = (time, host) =>
        series.flatMap(({ label, points }) =>
          points.filter(({ x, to, y }) => y === host && x < time && time < to).map(() => label),
        )
      loads.forEach((load, index) =>
        load.forEach((count, host) => expect(over(index + 0.5, host)).toEqual(count ? [shadeOf[count]] : [])),
      )
    }),
  )
})
