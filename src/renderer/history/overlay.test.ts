import { expect, test } from 'vitest'
import { overlay } from './overlay.ts'

const chart = (id: string, kind = 'area', max = 5) => ({
  id,
  title: id,
  x: { title: 's', max },
  y: { title: 'Mbit/s' },
  series: [
    { label: 'Bandwidth', kind, colour: 0, points: [{ x: max, y: 1 }] },
    { label: '', kind: 'band', colour: 0, points: [{ x: max, y: 1 }] },
  ],
})

test('runs that share a chart get a colour and a name each, and no run’s bounds cut another', () => {
  const [merged, ...others] = overlay([
    { name: 'Crawl', charts: [chart('bandwidth'), chart('alone')] },
    { name: 'Crawl', charts: [chart('bandwidth', 'area', 50)] },
  ])
  expect(others).toEqual([])
  expect(merged.x.max).toBeUndefined()
  expect(merged.series.map(({ label, kind, colour }) => [label, kind, colour])).toEqual([
    ['Crawl (1)', 'line', 0],
    ['', 'band', 0],
    ['Crawl (2)', 'line', 1],
    ['', 'band', 1],
  ])
})

test('timelines are not overlaid', () => {
  expect(overlay(['a', 'b'].map((name) => ({ name, charts: [chart('timeline', 'cells')] })))).toEqual([])
})
