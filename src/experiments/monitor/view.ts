import { axis, figure, hostOfUrl, type Mark, named, timeAxis, trueSeries, waitFigure } from '#shared/lab/chart-parts.ts'
import type { ExperimentResult } from '#shared/lab/experiments.ts'
import type { Experiment, View } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import { fewestForSpread, type MonitorData, type Spread } from './settings.ts'

const measures = {
  responseTime: { measured: 'responseSeconds', true: 'trueResponseSeconds', colour: quantityColours.responseTime },
  throughput: { measured: 'bitsPerSecond', true: 'trueBitsPerSecond', colour: quantityColours.bandwidth },
} as const
const ranks: (keyof Spread)[] = ['min', 'p5', 'p50', 'p95', 'p99', 'max']

/** No line is drawn through a point without a value. */
const breakAt = (x: number): Point => ({ x, y: NaN })

/** The gaps along the time axis, and the unfinished download where it has got to. */
function interruptions(name: keyof typeof measures, { gaps = [], unfinished }: MonitorData, words: Wording): Series[] {
  const series: Series[] = []
  if (gaps.length > 0) {
    const points = gaps.flatMap(({ from, to }) => [{ x: from, y: 0 }, { x: to, y: 0 }, breakAt(to)])
    series.push({ label: words.t('lab.monitor.gap'), kind: 'line', markers: true, colour: 'bad', points })
  }
  if (unfinished && name === 'responseTime') {
    const { startSeconds, seconds } = unfinished
    const points = [{ x: startSeconds + seconds, y: seconds * 1000 }]
    series.push({ label: words.t('lab.monitor.unfinished'), kind: 'points', radius: 6, colour: 'bad', points })
  }
  return series
}

/** One measure over time, and its percentiles. */
function chartsOf(
  name: keyof typeof measures,
  run: ExperimentResult<'monitor'>,
  { words, truth, settings }: View<'monitor'>,
): ChartSpec[] {
  const { points, summary, spread, gaps = [] } = run
  const { measured, colour } = measures[name]
  const plotted = (value: number): number => (name === 'throughput' ? words.inRateUnit(value) : value * 1000)
  const all = spread?.[measured]
  const series: Series[] = [
    {
      label: words.t('lab.measured'),
      kind: 'line',
      markers: points.length <= 60,
      colour,
      points: [
        ...points.map((point) => ({ x: point.seconds, y: plotted(point[measured].mean) })),
        ...gaps.map(({ to }) => breakAt(to)),
      ].sort((a, b) => a.x - b.x),
    },
    ...interruptions(name, run, words),
  ]
  if (points.some(({ count }) => count > 1)) {
    const extremes = points.map(({ seconds, [measured]: { min, mean, max } }) => ({
      x: seconds,
      y: plotted(mean),
      low: plotted(min),
      high: plotted(max),
    }))
    series.push({ label: words.t('lab.monitor.extremes'), kind: 'band', colour, points: extremes })
  }
  if (all) {
    const edges = [points[0], ...points.slice(-1)].map((point) => ({
      x: point?.seconds,
      y: plotted(all.p50),
      low: plotted(all.p5),
      high: plotted(all.p95),
    }))
    series.push({ label: words.t('lab.monitor.nineInTen'), kind: 'band', colour: 'text-muted', points: edges })
  }
  if (truth)
    series.push(
      trueSeries(
        points.map((point) => ({ x: point.seconds, y: plotted(point[measures[name].true] ?? NaN) })),
        words,
      ),
    )

  const y = axis(name, words)
  const marks: Mark[] = all ? [{ axis: 'y', value: plotted(all.mean), label: words.t('lab.monitor.mean') }] : []
  return [
    {
      ...named(`monitor.${name}`, words),
      x: timeAxis(words, summary.length > 0 ? 0 : Math.min(settings.seconds, 60)),
      y,
      series,
    },
    {
      ...named(`monitor.${name}Spread`, words),
      x: axis('percentile', words, { categories: ranks.map((rank) => words.t(`lab.monitor.ranks.${rank}`)) }),
      y,
      marks,
      series: [
        {
          label: words.t('lab.measured'),
          kind: 'bars',
          colour,
          points: all ? ranks.map((rank, x) => ({ x, y: plotted(all[rank]) })) : [],
        },
      ],
    },
  ]
}

export const monitor: Experiment<'monitor'> = {
  target: 'url',
  fields: [
    { key: 'seconds', kind: 'seconds' },
    { key: 'intervalSeconds', kind: 'seconds' },
  ],
  sketch: [
    { path: 'M12 38l14-9 14 12 14-20 14 8 14-12 14 16 14-5 14 14 14-6 14 9 14-17 14 4 14-14 22 13', colour: 1 },
    { path: 'M12 70l14 7 14-10 14 17 14-6 14 9 14-13 14 4 14-11 14 5 14-8 14 14 14-3 14 11 22-10', colour: 0 },
  ],

  figures({ url, spread, downloads, trueFirstByteSeconds, summary }, { words, truth }) {
    const rate = spread?.bitsPerSecond
    const hasVariation = downloads >= fewestForSpread || summary.some(({ values = {} }) => 'variation' in values)
    return [
      figure('completed', downloads, 'number', words),
      figure('medianResponse', spread?.responseSeconds.p50, 'seconds', words),
      figure('p95', spread?.responseSeconds.p95, 'seconds', words),
      waitFigure(
        'meanFirstByte',
        spread?.firstByteSeconds.mean,
        { host: hostOfUrl(truth, url), trueSeconds: trueFirstByteSeconds },
        words,
      ),
      figure('throughput', rate?.mean, 'rate', words),
      figure('variation', rate?.mean && hasVariation ? rate.deviation / rate.mean : null, 'percent', words),
    ]
  },

  charts(run, view) {
    const [times, rates] = [chartsOf('responseTime', run, view), chartsOf('throughput', run, view)]
    return [
      [times[0], rates[0]],
      [times[1], rates[1]],
    ]
  },
}
