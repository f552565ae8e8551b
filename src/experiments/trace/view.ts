import type { Run } from '#shared/lab/run.ts'
import { type ExperimentView, ifWhole, type View } from '#shared/lab/view.ts'
import { type ChartSpec, quantityColours, type Series } from '#shared/view/chart.ts'
import { firstByteSeconds, phaseNames, phaseSeconds, type Settings, type TraceData, type TraceRow } from './settings.ts'

const phaseColours = { dns: 6, connect: 2, tls: 3, firstByte: 1, transfer: 0 }
const bufferColours = [6, 2, 4, 5, 3, 7, 1, 0]

/** A row for each phase, even one that did not happen. */
function waterfall(row: TraceRow | undefined, { words, text, label, chart, axis }: View<Settings>): ChartSpec {
  const series = phaseNames.map((name, y): Series => {
    const cells = (row?.phases ?? [])
      .filter((phase) => phase.name === name)
      .map(({ startSeconds, seconds }) => {
        const tag = words.seconds(seconds)
        const note = `${label(`phases.${name}`)} · ${tag}`
        return { x: startSeconds * 1000, to: (startSeconds + seconds) * 1000, y, tag, note }
      })
    const unused = text(`without.${name === 'dns' || name === 'tls' ? name : 'other'}`)
    if (cells.length === 0 && row?.complete)
      return {
        label: '',
        kind: 'points',
        colour: 'text-muted',
        radius: 0,
        points: [{ x: 0, y, tag: unused, note: unused }],
      }
    return { label: '', kind: 'cells', colour: phaseColours[name], points: cells }
  })
  const wait = row && firstByteSeconds(row)
  const { id, title } = chart('waterfall')
  return {
    id,
    title: wait ? text('firstByte', { title, time: words.seconds(wait) }) : title,
    // The room on the right is for the last phase's tag.
    x: axis('milliseconds', { min: 0, reach: (row?.seconds ?? 0) * 1500 }),
    y: axis('phase', { categories: phaseNames.map((name) => label(`phases.${name}`)) }),
    series,
  }
}

function bufferEffect(rows: TraceRow[], { settings, words, label, chart, axis }: View<Settings>): ChartSpec {
  const whole = rows.map((row, x) => ({ ...row, x })).filter((row) => row.complete)
  return {
    ...chart('buffers'),
    x: axis('buffer', { categories: settings.buffers.map((bytes) => words.number(bytes)) }),
    y: axis('reads', { whole: true }),
    rightAxis: axis('throughput'),
    series: [
      {
        label: label('throughput'),
        kind: 'line',
        markers: true,
        onRightAxis: true,
        colour: quantityColours.bandwidth,
        points: whole.map(({ x, bitsPerSecond }) => ({ x, y: words.inRateUnit(bitsPerSecond) })),
      },
      {
        label: label('reads'),
        kind: 'bars',
        colour: quantityColours.size,
        points: whole.map(({ x, reads }) => ({ x, y: reads })),
      },
    ],
  }
}

/** The download that the summary speaks of, which has the largest buffer; or else the first, while it is under way. */
function featured({ rows, summary }: TraceData & Run): TraceRow | undefined {
  const whole = rows.filter(({ complete }) => complete).sort((a, b) => a.bufferBytes - b.bufferBytes)
  return whole.at(-1) ?? (summary.length === 0 ? rows.at(0) : undefined)
}

/** A body that comes in a few reads may have been waiting whole, and then says nothing of the connection's speed. */
function transferRate({ phases, bytes, reads }: TraceRow): number | null {
  const seconds = phases.findLast(({ name }) => name === 'transfer')?.seconds ?? 0
  return seconds >= 0.02 && reads >= 4 ? (bytes * 8) / seconds : null
}

export default {
  sketch: [
    { path: 'M12 14h14', colour: 6, width: 11 },
    { path: 'M26 32h22', colour: 2, width: 11 },
    { path: 'M48 50h28', colour: 3, width: 11 },
    { path: 'M76 68h50', colour: 1, width: 11 },
    { path: 'M126 86h104', colour: 0, width: 11 },
  ],

  figures(run, { truth, figure, waitFigure }) {
    const row = featured(run)
    const expected = truth && row?.expected
    const trueRate = row && expected && (row.bytes * 8) / expected.transferSeconds
    return [
      figure('size', row?.bytes, 'bytes'),
      figure('responseTime', row?.seconds, 'seconds'),
      waitFigure('wait', row && phaseSeconds(row, 'firstByte'), run.url, expected?.latencySeconds),
      figure('throughput', row?.bitsPerSecond, 'rate'),
      figure('transferRate', row && transferRate(row), 'rate', trueRate),
    ]
  },

  charts(run, view) {
    const { truth, text, chart, axis, trueSeries } = view
    const { rows } = run
    const series = rows.map((row, index): Series => ({
      label: text('buffer', { count: row.bufferBytes }),
      kind: 'line',
      colour: bufferColours[index % bufferColours.length],
      points: row.points.map(({ seconds, bytes }) => ({ x: seconds * 1000, y: bytes / 1000 })),
    }))
    const row = featured(run)
    if (truth && row?.expected) {
      const { latencySeconds, transferSeconds } = row.expected
      // Each of these phases waits for the host once.
      const wait =
        1000 * latencySeconds * row.phases.filter(({ name }) => name === 'tls' || name === 'firstByte').length
      const end = { x: wait + 1000 * transferSeconds, y: row.bytes / 1000 }
      series.push(trueSeries([{ x: wait, y: 0 }, end]))
    }
    const received = {
      ...chart('bytes'),
      x: axis('milliseconds', { min: 0 }),
      y: axis('received'),
      series,
    }
    return [[waterfall(row, view), received], [bufferEffect(rows, view)]]
  },

  table: ({ rows }, { column, table }) =>
    table(rows, [
      column('buffer', (row) => row.bufferBytes, 'number'),
      ...ifWhole<TraceRow>(
        (row) => row.complete,
        [
          ...phaseNames.map((name) => column(`phases.${name}`, (row: TraceRow) => phaseSeconds(row, name), 'seconds')),
          column('firstByte', firstByteSeconds, 'seconds'),
          column('responseTime', (row) => row.seconds, 'seconds'),
          column('size', (row) => row.bytes, 'bytes'),
          column('throughput', (row) => row.bitsPerSecond, 'rate'),
          column('reads', (row) => row.reads, 'number'),
          column('cpu', (row) => row.cpuSeconds, 'seconds'),
        ],
      ),
    ]),
} satisfies ExperimentView<TraceData, Settings>
