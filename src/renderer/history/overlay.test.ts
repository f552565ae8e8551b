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
    { mark: 'A', name: 'Crawl', charts: [chart('bandwidth'), chart('alone')] },
    { mark: 'B', name: 'Crawl', charts: [chart('bandwidth', 'area', 50)] },
  ])
  expect(others).toEqual([])
  expect(merged.x.max).toBeUndefined()
  expect(merged.series.map(({ label, kind, colour }) => [label, kind, colour])).toEqual([
    ['A · Crawl', 'line', 0],
    ['', 'band', 0],
    ['B · Crawl', 'line', 1],
    ['', 'band', 1],
  ])
})

test.each([
  [[''], ['A · Run', 'B · Run']],
  [
    ['Le Lann', 'Peterson'],
    ['A · Le Lann', 'A · Peterson', 'B · Le Lann', 'B · Peterson'],
  ],
])('series labelled %j are told apart in the legend', (labels, legend) => {
  const series = labels.map((label, colour) => ({ ...chart('cost').series[0], label, colour }))
  const [merged] = overlay(['A', 'B'].map((mark) => ({ mark, name: 'Run', charts: [{ ...chart('cost'), series }] })))
  expect(merged.series.map(({ label }) => label)).toEqual(legend)
})

test('timelines are not overlaid', () => {
  expect(overlay(['a', 'b'].map((name) => ({ mark: name, name, charts: [chart('timeline', 'cells')] })))).toEqual([])
})
