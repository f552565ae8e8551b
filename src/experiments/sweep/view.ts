import { axis, figure, linkMarks, type Mark, named, ratePoints, timeAxis } from '#shared/lab/chart-parts.ts'
import { isStrained } from '#shared/lab/experiment.ts'
import { labels } from '#shared/lab/labels.ts'
import type { Experiment } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { SweepRow } from './settings.ts'

export const sweep: Experiment<'sweep'> = {
  target: 'list',
  fields: [
    { key: 'workers', label: 'workerSteps', kind: 'counts' },
    { key: 'stepSeconds', kind: 'seconds' },
  ],
  sketch: [
    { path: 'M12 88l28-3 27-7 27-14 27-24 27-20 27-3h55', colour: 0 },
    { path: 'M12 72h109l27-2 27-10 27-14 28-18', colour: 1 },
  ],

  figures({ rows, knee, workers, summary }, { words, truth }) {
    const atKnee = rows.find((row) => row.workers === knee)
    const best = rows.length > 0 ? Math.max(...rows.map((row) => row.bitsPerSecond)) : null
    return [
      summary.length > 0 ? figure('knee', knee, 'number', words) : figure('workers', workers, 'number', words),
      figure('kneeBandwidth', atKnee?.bitsPerSecond, 'rate', words),
      figure('kneeResponse', atKnee?.responseSeconds, 'seconds', words),
      { ...figure('bestBandwidth', best, 'rate', words), note: linkMarks(truth, words).at(0)?.label },
    ]
  },

  charts({ rows, knee, bandwidth }, { words, truth, settings }) {
    const steps = settings.workers.toSorted((a, b) => a - b)
    const ordered = rows.toSorted((a, b) => a.workers - b.workers)
    const x = axis('workers', words, {
      log: true,
      ticks: steps,
      min: rows.length > 0 ? undefined : steps[0],
      reach: Math.max(...steps),
    })
    const rateOf = (row: SweepRow): Point => ({ x: row.workers, y: words.inRateUnit(row.bitsPerSecond) })
    const times = (key: 'responseSeconds' | 'p95Seconds'): Point[] =>
      ordered.flatMap(({ workers, [key]: seconds }) => (seconds === null ? [] : { x: workers, y: seconds * 1000 }))
    const line = (name: string, colour: number, points: Point[]): Series => ({
      label: words.t(`lab.figures.${name}`),
      kind: 'line',
      markers: true,
      colour,
      points,
    })
    const held = (['host-cap', 'cpu'] as const).map((limit, index): Series => ({
      label: words.t('lab.sweep.limitedBy', { limit: labels[limit][words.language] }),
      kind: 'points',
      colour: index ? 'bad' : 'warning',
      radius: 10,
      shade: 0.35,
      points: ordered.filter((row) => row.limitedBy === limit).map(rateOf),
    }))
    const strained: Series = {
      label: words.t('lab.sweep.strained'),
      kind: 'points',
      colour: 'bad',
      radius: 6,
      points: ordered.filter(isStrained).map(rateOf),
    }
    const kneeMarks: Mark[] =
      knee === null ? [] : [{ axis: 'x', value: knee, label: words.t('lab.sweep.knee', { count: knee }) }]
    const response = line('responseTime', quantityColours.responseTime, times('responseSeconds'))

    const main: ChartSpec = {
      ...named('sweep.knee', words),
      x,
      y: axis('bandwidth', words),
      marks: [...kneeMarks, ...linkMarks(truth, words)],
      series: [
        { ...line('bandwidth', quantityColours.bandwidth, ordered.map(rateOf)), kind: 'area' },
        ...[...held, strained].filter(({ points }) => points.length > 0),
      ],
    }
    const cost: ChartSpec = {
      ...named('sweep.response', words),
      x,
      y: axis('responseTime', words),
      marks: kneeMarks.map((mark) => ({ ...mark, atTop: true })),
      series: [
        response,
        { ...line('p95', quantityColours.responseTime, times('p95Seconds')), dashed: true, markers: false },
      ],
    }
    const live: ChartSpec = {
      ...named('sweep.live', words),
      x: timeAxis(words, steps.length * settings.stepSeconds),
      y: axis('bandwidth', words),
      marks: linkMarks(truth, words),
      series: [
        {
          label: words.t('lab.figures.bandwidth'),
          kind: 'area',
          colour: quantityColours.bandwidth,
          points: ratePoints(bandwidth, words),
        },
      ],
    }
    return [[main, cost], [live]]
  },
}
