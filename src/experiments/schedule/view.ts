import { type ExperimentView, hostName, type View } from '#shared/lab/view.ts'
import type { ChartSpec, Point, Series } from '#shared/view/chart.ts'
import type { ScheduleData, ScheduleFigures, ScheduleRow, Settings } from './settings.ts'

const colours = { 'round-robin': 6, 'fewest-connections': 2, weighted: 1 }
const loads = ['cmin', 'cmean', 'cmax'] as const
const shades = [0.16, 0.36, 0.6, 0.82, 1]

/** The least load of each shade. They double around an even share, so that every scheduler of a run has one scale. */
export function heatSteps(evenLoad: number): number[] {
  const unit = Math.max(1, Math.round(evenLoad / 2))
  return [1, unit + 1, 2 * unit + 1, 4 * unit + 1, 8 * unit + 1]
}

/** A series for each shade. Neighbouring samples of one shade make one cell, which keeps a live map light. */
export function heatSeries(samples: ScheduleRow['points'], steps: number[], { words, text }: View<Settings>): Series[] {
  const series = steps.map((least, index): Series => {
    const most = steps[index + 1] - 1
    const range = most === least ? '' : Number.isNaN(most) ? '+' : `–${words.number(most)}`
    return { label: words.number(least) + range, kind: 'cells', colour: 4, shade: shades[index], points: [] }
  })
  samples.at(-1)?.load.forEach((_, y) => {
    let open: { step: number; cell: Point } | undefined
    samples.forEach(({ seconds, load }, index) => {
      const step = steps.findLastIndex((least) => Math.round(load[y]) >= least)
      if (open?.step !== step) {
        const note = text('load', { load: series[step]?.label ?? 0 })
        open = { step, cell: { x: samples[index - 1]?.seconds ?? 0, y, note } }
        series[step]?.points.push(open.cell)
      }
      open.cell.to = seconds
    })
  })
  return series
}

export default {
  sketch: [
    { path: 'M12 14h18m16 0h10M12 32h66M36 50h14M20 68h58M12 86h12m30 0h12M164 14h66M164 68h66', colour: 4, width: 14 },
    { path: 'M88 14h66M88 32h66M88 50h66M88 68h66M88 86h66M164 32h66M164 50h66M164 86h66', colour: 4, width: 4 },
  ],

  figures: ({ rows, summary }, { words, settings, option }) =>
    settings.schedulers.map((scheduler) => {
      const row = rows.find((own) => own.scheduler === scheduler && (own.complete !== false || summary.length === 0))
      return {
        label: option('schedulers', scheduler),
        value: row ? words.rate(row.bitsPerSecond) : '–',
        note: row && loads.map((name) => `${name} ${words.number(row[name], 1)}`).join(' · '),
      }
    }),

  charts({ rows, hosts, hostCount, truth: testbed }, view) {
    const { words, settings, text, option, chart, axis, timeAxis, linkMarks } = view
    const x = axis('time', { min: 0, max: settings.seconds })
    const steps = heatSteps(settings.workers / Math.max(1, hostCount))
    const names = hosts.map((host) => hostName(host, testbed, words))
    const maps = settings.schedulers.map((scheduler): ChartSpec => ({
      ...chart(scheduler, option('schedulers', scheduler)),
      x,
      y: {
        title: text(hostCount > hosts.length ? 'axes.firstHosts' : 'axes.hostLoad', {
          shown: hosts.length,
          total: hostCount,
        }),
        categories: names,
      },
      series: heatSeries(rows.find((row) => row.scheduler === scheduler)?.points ?? [], steps, view),
    }))

    const overTime = (name: string, y: string, value: (point: ScheduleFigures) => number | null): ChartSpec => ({
      ...chart(name),
      x: timeAxis(settings.seconds),
      y: axis(y),
      series: rows.map(({ scheduler, points }) => ({
        label: option('schedulers', scheduler),
        kind: 'line',
        colour: colours[scheduler],
        points: points.flatMap((point) => {
          const y = value(point)
          return y === null ? [] : { x: point.seconds, y }
        }),
      })),
    })
    const bandwidth = overTime('bandwidth', 'bandwidth', (point) => words.inRateUnit(point.bitsPerSecond))
    const spread: ChartSpec = {
      ...chart('spread'),
      x: axis('statistic', { categories: [...loads] }),
      y: axis('perHost'),
      series: rows.map((row) => ({
        label: option('schedulers', row.scheduler),
        kind: 'bars',
        colour: colours[row.scheduler],
        points: loads.map((name, x) => ({ x, y: row[name] })),
      })),
    }
    return [
      maps,
      [{ ...bandwidth, marks: linkMarks() }, spread],
      [overTime('crate', 'crate', (point) => point.crate), overTime('cgap', 'cgap', (point) => point.cgap)],
    ]
  },

  table: ({ rows }, { option, rowName, column, table }) =>
    table(rows, [
      column('scheduler', (row) => rowName(option('schedulers', row.scheduler), row)),
      column('bandwidth', (row) => row.bitsPerSecond, 'rate'),
      ...loads.map((name) => column(name, (row: ScheduleRow) => row[name], 'number')),
      column('crate', (row) => row.crate, 'number'),
      column('cgap', (row) => row.cgap, 'seconds'),
      column('downloads', (row) => row.downloads, 'number'),
      column('errors', (row) => row.errors, 'number'),
    ]),
} satisfies ExperimentView<ScheduleData, Settings>
