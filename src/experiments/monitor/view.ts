import type { Run } from '#shared/lab/run.ts'
import type { ExperimentView, Mark, View } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Column } from '#shared/view/table.ts'
import {
  fewestForSpread,
  type Gap,
  type MonitorData,
  type MonitorPoint,
  type Settings,
  type Spread,
} from './settings.ts'

const measures = {
  responseTime: {
    measured: 'responseSeconds',
    true: 'trueResponseSeconds',
    quantity: 'seconds',
    colour: quantityColours.responseTime,
  },
  throughput: {
    measured: 'bitsPerSecond',
    true: 'trueBitsPerSecond',
    quantity: 'rate',
    colour: quantityColours.bandwidth,
  },
} as const
const ranks: (keyof Spread)[] = ['min', 'p5', 'p50', 'p95', 'p99', 'max']
const statistics: (keyof Spread)[] = ['min', 'p5', 'p50', 'mean', 'p95', 'p99', 'max', 'deviation']

/** No line is drawn through a point without a value. */
const breakAt = (x: number): Point => ({ x, y: NaN })

/** The gaps along the time axis, and the unfinished download where it has got to. */
function interruptions(
  name: keyof typeof measures,
  { gaps = [], unfinished }: MonitorData,
  { text }: View<Settings>,
): Series[] {
  const series: Series[] = []
  if (gaps.length > 0) {
    const points = gaps.flatMap(({ from, to }) => [{ x: from, y: 0 }, { x: to, y: 0 }, breakAt(to)])
    series.push({ label: text('gap'), kind: 'line', markers: true, colour: 'bad', points })
  }
  if (unfinished && name === 'responseTime') {
    const { startSeconds, seconds } = unfinished
    const points = [{ x: startSeconds + seconds, y: seconds * 1000 }]
    series.push({ label: text('unfinished'), kind: 'points', radius: 6, colour: 'bad', points })
  }
  return series
}

/** One measure over time, and its percentiles. */
function chartsOf(name: keyof typeof measures, run: MonitorData & Run, view: View<Settings>): ChartSpec[] {
  const { words, truth, settings, text, chart, axis, timeAxis, trueSeries } = view
  const { points, summary, spread, gaps = [] } = run
  const { measured, colour } = measures[name]
  const plotted = (value: number): number => (name === 'throughput' ? words.inRateUnit(value) : value * 1000)
  const all = spread?.[measured]
  const series: Series[] = [
    {
      label: text('measured'),
      kind: 'line',
      markers: points.length <= 60,
      colour,
      points: [
        ...points.map((point) => ({ x: point.seconds, y: plotted(point[measured].mean) })),
        ...gaps.map(({ to }) => breakAt(to)),
      ].sort((a, b) => a.x - b.x),
    },
    ...interruptions(name, run, view),
  ]
  if (points.some(({ count }) => count > 1)) {
    const extremes = points.map(({ seconds, [measured]: { min, mean, max } }) => ({
      x: seconds,
      y: plotted(mean),
      low: plotted(min),
      high: plotted(max),
    }))
    series.push({ label: text('extremes'), kind: 'band', colour, points: extremes })
  }
  if (all) {
    const edges = [points[0], ...points.slice(-1)].map((point) => ({
      x: point?.seconds,
      y: plotted(all.p50),
      low: plotted(all.p5),
      high: plotted(all.p95),
    }))
    series.push({ label: text('nineInTen'), kind: 'band', colour: 'text-muted', points: edges })
  }
  if (truth)
    series.push(
      trueSeries(points.map((point) => ({ x: point.seconds, y: plotted(point[measures[name].true] ?? NaN) }))),
    )

  const y = axis(name)
  const marks: Mark[] = all ? [{ axis: 'y', value: plotted(all.mean), label: text('mean') }] : []
  return [
    {
      ...chart(name),
      x: timeAxis(summary.length > 0 ? 0 : Math.min(settings.seconds, 60)),
      y,
      series,
    },
    {
      ...chart(`${name}Spread`),
      x: axis('percentile', { categories: ranks.map((rank) => text(`ranks.${rank}`)) }),
      y,
      marks,
      series: [
        {
          label: text('measured'),
          kind: 'bars',
          colour,
          points: all ? ranks.map((rank, x) => ({ x, y: plotted(all[rank]) })) : [],
        },
      ],
    },
  ]
}

/** A line of the CSV file: a download, or a gap between two. */
type Line = Partial<MonitorPoint> & { seconds: number; gap?: Gap }

function rangeColumns(name: keyof typeof measures, { column }: View<Settings>): Column<Line>[] {
  const { measured, quantity } = measures[name]
  return (['mean', 'min', 'max'] as const).map((part) => {
    const plain = column(name, (line: Line) => line[measured]?.[part], quantity)
    return part === 'mean' ? plain : { ...plain, key: `${name}-${part}`, title: `${plain.title}, ${part}` }
  })
}

export default {
  sketch: [
    { path: 'M12 38l14-9 14 12 14-20 14 8 14-12 14 16 14-5 14 14 14-6 14 9 14-17 14 4 14-14 22 13', colour: 1 },
    { path: 'M12 70l14 7 14-10 14 17 14-6 14 9 14-13 14 4 14-11 14 5 14-8 14 14 14-3 14 11 22-10', colour: 0 },
  ],

  figures({ url, spread, downloads, trueFirstByteSeconds, summary }, { figure, waitFigure }) {
    const rate = spread?.bitsPerSecond
    const hasVariation = downloads >= fewestForSpread || summary.some(({ values = {} }) => 'variation' in values)
    return [
      figure('completed', downloads, 'number'),
      figure('medianResponse', spread?.responseSeconds.p50, 'seconds'),
      figure('p95', spread?.responseSeconds.p95, 'seconds'),
      waitFigure('meanFirstByte', spread?.firstByteSeconds.mean, url, trueFirstByteSeconds),
      figure('throughput', rate?.mean, 'rate'),
      figure('variation', rate?.mean && hasVariation ? rate.deviation / rate.mean : null, 'percent'),
    ]
  },

  charts(run, view) {
    const [times, rates] = [chartsOf('responseTime', run, view), chartsOf('throughput', run, view)]
    return [
      [times[0], rates[0]],
      [times[1], rates[1]],
    ]
  },

  table: ({ spread }, { text, column, table }) =>
    table(statistics, [
      column('statistic', (name) => text(`statistics.${name}`)),
      column('responseTime', (name) => spread?.responseSeconds[name], 'seconds'),
      column('firstByte', (name) => spread?.firstByteSeconds[name], 'seconds'),
      column('throughput', (name) => spread?.bitsPerSecond[name], 'rate'),
    ]),

  exported({ points, gaps = [] }, view) {
    const { column, table } = view
    const lines: Line[] = [...points, ...gaps.map((gap) => ({ seconds: gap.from, count: 0, gap }))]
    return table(
      lines.sort((a, b) => a.seconds - b.seconds),
      [
        column('time', (line) => line.seconds, 'seconds'),
        column('downloads', (line) => line.count, 'number'),
        ...rangeColumns('responseTime', view),
        ...rangeColumns('throughput', view),
        column('gap', ({ gap }) => gap && gap.to - gap.from, 'seconds'),
        column('errors', ({ gap }) => gap?.failures, 'number'),
      ],
    )
  },
} satisfies ExperimentView<MonitorData, Settings>
