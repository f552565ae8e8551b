import { axis, hostName, linkMarks, named, timeAxis } from '#shared/lab/chart-parts.ts'
import { labels } from '#shared/lab/labels.ts'
import type { Experiment } from '#shared/lab/view.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import { heatSeries, heatSteps } from './heat-map.ts'
import { comparedSchedulers, type ScheduleFigures } from './settings.ts'

const colours = { 'round-robin': 6, 'fewest-connections': 2, weighted: 1 }

export const schedule: Experiment<'schedule'> = {
  target: 'list',
  fields: [
    { key: 'workers', kind: 'count' },
    { key: 'seconds', label: 'secondsEach', kind: 'seconds' },
    { key: 'schedulers', kind: 'some-of', options: comparedSchedulers },
  ],
  sketch: [
    { path: 'M12 14h18m16 0h10M12 32h66M36 50h14M20 68h58M12 86h12m30 0h12M164 14h66M164 68h66', colour: 4, width: 14 },
    { path: 'M88 14h66M88 32h66M88 50h66M88 68h66M88 86h66M164 32h66M164 50h66M164 86h66', colour: 4, width: 4 },
  ],

  figures: ({ rows, summary }, { words, settings }) =>
    settings.schedulers.map((scheduler) => {
      const row = rows.find((own) => own.scheduler === scheduler && (own.complete !== false || summary.length === 0))
      return {
        label: labels[scheduler][words.language],
        value: row ? words.rate(row.bitsPerSecond) : '–',
        note:
          row &&
          (['cmin', 'cmean', 'cmax'] as const).map((name) => `${name} ${words.number(row[name], 1)}`).join(' · '),
      }
    }),

  charts({ rows, hosts, hostCount, truth: testbed }, { words, truth, settings }) {
    const x = axis('time', words, { min: 0, max: settings.seconds })
    const steps = heatSteps(settings.workers / Math.max(1, hostCount))
    const names = hosts.map((host) => hostName(host, testbed, words))
    const maps = settings.schedulers.map((scheduler): ChartSpec => ({
      id: `lab.schedule.${scheduler}`,
      title: labels[scheduler][words.language],
      x,
      y: {
        title: words.t(hostCount > hosts.length ? 'lab.axes.firstHosts' : 'lab.axes.hostLoad', {
          shown: hosts.length,
          total: hostCount,
        }),
        categories: names,
      },
      series: heatSeries(rows.find((row) => row.scheduler === scheduler)?.points ?? [], steps, words),
    }))

    const overTime = (name: string, y: string, value: (point: ScheduleFigures) => number | null): ChartSpec => ({
      ...named(`schedule.${name}`, words),
      x: timeAxis(words, settings.seconds),
      y: axis(y, words),
      series: rows.map(({ scheduler, points }) => ({
        label: labels[scheduler][words.language],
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
      ...named('schedule.spread', words),
      x: axis('statistic', words, { categories: ['cmin', 'cmean', 'cmax'] }),
      y: axis('perHost', words),
      series: rows.map((row) => ({
        label: labels[row.scheduler][words.language],
        kind: 'bars',
        colour: colours[row.scheduler],
        points: [row.cmin, row.cmean, row.cmax].map((y, x) => ({ x, y })),
      })),
    }
    return [
      maps,
      [{ ...bandwidth, marks: linkMarks(truth, words) }, spread],
      [overTime('crate', 'crate', (point) => point.crate), overTime('cgap', 'cgap', (point) => point.cgap)],
    ]
  },
}
