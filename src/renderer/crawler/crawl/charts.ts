import type { BandwidthSeries, ClusterProgress } from '#shared/crawler/crawl.ts'
import { type ChartSpec, quantityColours } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'

export function bandwidthChart(
  series: BandwidthSeries | undefined,
  cap: number | undefined,
  words: Wording,
): ChartSpec {
  const { stepSeconds = 1, bitsPerSecond = [] } = series ?? {}
  const points = bitsPerSecond.map((rate, step) => ({ x: (step + 1) * stepSeconds, y: words.inRateUnit(rate) }))
  return {
    id: 'crawl-bandwidth',
    title: words.t('crawl.chart.title'),
    x: { title: words.t('crawl.chart.time'), min: 0, reach: points.length > 0 ? 1 : 10 },
    y: { title: words.t('crawl.chart.rate', { unit: words.rateUnit }), reach: points.length > 0 ? undefined : 100 },
    series: [
      {
        label: '',
        kind: 'area',
        colour: quantityColours.bandwidth,
        points: points.length > 0 ? [{ x: 0, y: 0 }, ...points] : [],
      },
    ],
    marks: cap ? [{ axis: 'y', value: words.inRateUnit(cap), label: words.t('crawl.chart.cap') }] : [],
  }
}

/** A classroom's legend would leave no room for the chart. The list of machines has the same colours. */
const maxInLegend = 8

/** Each worker's bandwidth, stacked up to the total. */
export function sharesChart({ workers }: ClusterProgress, words: Wording): ChartSpec {
  const charts = workers.map(({ bandwidth }) => bandwidthChart(bandwidth, undefined, words))
  return {
    ...(charts[0] ?? bandwidthChart(undefined, undefined, words)),
    id: 'cluster-bandwidth',
    title: words.t('cluster.chart.title'),
    stacked: true,
    series: charts.map(({ series: [area] }, index) => ({
      ...area,
      label: workers.length > maxInLegend ? '' : workers[index].name,
      colour: index,
    })),
  }
}
