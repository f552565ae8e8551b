import { isStrained } from '#shared/lab/run.ts'
import type { ExperimentView, Mark } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Settings, SweepData, SweepRow } from './settings.ts'

export default {
  sketch: [
    { path: 'M12 88l28-3 27-7 27-14 27-24 27-20 27-3h55', colour: 0 },
    { path: 'M12 72h109l27-2 27-10 27-14 28-18', colour: 1 },
  ],

  figures({ rows, knee, workers, summary }, { figure, linkMarks }) {
    const atKnee = rows.find((row) => row.workers === knee)
    const best = rows.length > 0 ? Math.max(...rows.map((row) => row.bitsPerSecond)) : null
    return [
      summary.length > 0 ? figure('knee', knee, 'number') : figure('workersNow', workers, 'number'),
      figure('kneeBandwidth', atKnee?.bitsPerSecond, 'rate'),
      figure('kneeResponse', atKnee?.responseSeconds, 'seconds'),
      { ...figure('bestBandwidth', best, 'rate'), note: linkMarks().at(0)?.label },
    ]
  },

  charts({ rows, knee, bandwidth }, { words, settings, text, label, chart, axis, timeAxis, ratePoints, linkMarks }) {
    const steps = settings.workers.toSorted((a, b) => a - b)
    const ordered = rows.toSorted((a, b) => a.workers - b.workers)
    const x = axis('workers', {
      log: true,
      ticks: steps,
      min: rows.length > 0 ? undefined : steps[0],
      reach: Math.max(...steps),
    })
    const rateOf = (row: SweepRow): Point => ({ x: row.workers, y: words.inRateUnit(row.bitsPerSecond) })
    const times = (key: 'responseSeconds' | 'p95Seconds'): Point[] =>
      ordered.flatMap(({ workers, [key]: seconds }) => (seconds === null ? [] : { x: workers, y: seconds * 1000 }))
    const line = (name: string, colour: number, points: Point[]): Series => ({
      label: label(name),
      kind: 'line',
      markers: true,
      colour,
      points,
    })
    const held = (['host-cap', 'cpu'] as const).map((limit, index): Series => ({
      label: text('limitedBy', { limit }),
      kind: 'points',
      colour: index ? 'bad' : 'warning',
      radius: 10,
      shade: 0.35,
      points: ordered.filter((row) => row.limitedBy === limit).map(rateOf),
    }))
    const strained: Series = {
      label: text('strained'),
      kind: 'points',
      colour: 'bad',
      radius: 6,
      points: ordered.filter(isStrained).map(rateOf),
    }
    const kneeMarks: Mark[] = knee === null ? [] : [{ axis: 'x', value: knee, label: text('knee', { count: knee }) }]
    const response = line('responseTime', quantityColours.responseTime, times('responseSeconds'))

    const main: ChartSpec = {
      ...chart('knee'),
      x,
      y: axis('bandwidth'),
      marks: [...kneeMarks, ...linkMarks()],
      series: [
        { ...line('bandwidth', quantityColours.bandwidth, ordered.map(rateOf)), kind: 'area' },
        ...[...held, strained].filter(({ points }) => points.length > 0),
      ],
    }
    const cost: ChartSpec = {
      ...chart('response'),
      x,
      y: axis('responseTime'),
      marks: kneeMarks.map((mark) => ({ ...mark, atTop: true })),
      series: [
        response,
        { ...line('p95', quantityColours.responseTime, times('p95Seconds')), dashed: true, markers: false },
      ],
    }
    const live: ChartSpec = {
      ...chart('live'),
      x: timeAxis(steps.length * settings.stepSeconds),
      y: axis('bandwidth'),
      marks: linkMarks(),
      series: [
        {
          label: label('bandwidth'),
          kind: 'area',
          colour: quantityColours.bandwidth,
          points: ratePoints(bandwidth),
        },
      ],
    }
    return [[main, cost], [live]]
  },

  table: ({ rows }, { text, column, table }) =>
    table(rows, [
      column('workers', (row) => row.workers, 'number'),
      column('busy', (row) => row.busyWorkers, 'number'),
      column('bandwidth', (row) => row.bitsPerSecond, 'rate'),
      column('responseTime', (row) => row.responseSeconds, 'seconds'),
      column('p95', (row) => row.p95Seconds, 'seconds'),
      column('downloads', (row) => row.downloads, 'number'),
      column('errors', (row) => row.errors, 'number'),
      column('limitedBy', (row) => row.limitedBy && text(`limits.${row.limitedBy}`)),
    ]),
} satisfies ExperimentView<SweepData, Settings>
