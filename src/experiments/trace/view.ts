import { axis, figure, hostOfUrl, named, trueSeries, waitFigure } from '#shared/lab/chart-parts.ts'
import type { ExperimentResult } from '#shared/lab/experiments.ts'
import { labels } from '#shared/lab/labels.ts'
import type { Experiment } from '#shared/lab/view.ts'
import { type ChartSpec, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import { firstByteSeconds, phaseNames, phaseSeconds, type TraceRow } from './settings.ts'

const phaseColours = { dns: 6, connect: 2, tls: 3, firstByte: 1, transfer: 0 }
const bufferColours = [6, 2, 4, 5, 3, 7, 1, 0]

/** A row for each phase, even one that did not happen. */
function waterfall(row: TraceRow | undefined, words: Wording): ChartSpec {
  const series = phaseNames.map((name, y): Series => {
    const cells = (row?.phases ?? [])
      .filter((phase) => phase.name === name)
      .map(({ startSeconds, seconds }) => {
        const tag = words.seconds(seconds)
        const note = `${labels[name][words.language]} · ${tag}`
        return { x: startSeconds * 1000, to: (startSeconds + seconds) * 1000, y, tag, note }
      })
    const unused = words.t(`lab.trace.without.${name === 'dns' || name === 'tls' ? name : 'other'}`)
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
  const { id, title } = named('trace.waterfall', words)
  return {
    id,
    title: wait ? words.t('lab.trace.firstByte', { title, time: words.seconds(wait) }) : title,
    // The room on the right is for the last phase's tag.
    x: axis('milliseconds', words, { min: 0, reach: (row?.seconds ?? 0) * 1500 }),
    y: axis('phase', words, { categories: phaseNames.map((name) => labels[name][words.language]) }),
    series,
  }
}

function bufferEffect(rows: TraceRow[], buffers: number[], words: Wording): ChartSpec {
  const whole = rows.map((row, x) => ({ ...row, x })).filter((row) => row.complete)
  return {
    ...named('trace.buffers', words),
    x: axis('buffer', words, { categories: buffers.map((bytes) => words.number(bytes)) }),
    y: axis('reads', words, { whole: true }),
    rightAxis: axis('throughput', words),
    series: [
      {
        label: words.t('lab.figures.throughput'),
        kind: 'line',
        markers: true,
        onRightAxis: true,
        colour: quantityColours.bandwidth,
        points: whole.map(({ x, bitsPerSecond }) => ({ x, y: words.inRateUnit(bitsPerSecond) })),
      },
      {
        label: words.t('lab.figures.reads'),
        kind: 'bars',
        colour: quantityColours.size,
        points: whole.map(({ x, reads }) => ({ x, y: reads })),
      },
    ],
  }
}

/** The download that the summary speaks of, which has the largest buffer; or else the first, while it is under way. */
function featured({ rows, summary }: ExperimentResult<'trace'>): TraceRow | undefined {
  const whole = rows.filter(({ complete }) => complete).sort((a, b) => a.bufferBytes - b.bufferBytes)
  return whole.at(-1) ?? (summary.length === 0 ? rows.at(0) : undefined)
}

/** A body that comes in a few reads may have been waiting whole, and then says nothing of the connection's speed. */
function transferRate({ phases, bytes, reads }: TraceRow): number | null {
  const seconds = phases.findLast(({ name }) => name === 'transfer')?.seconds ?? 0
  return seconds >= 0.02 && reads >= 4 ? (bytes * 8) / seconds : null
}

export const trace: Experiment<'trace'> = {
  target: 'url',
  fields: [
    { key: 'buffers', kind: 'counts' },
    { key: 'maxSeconds', kind: 'seconds', advanced: true },
  ],
  sketch: [
    { path: 'M12 14h14', colour: 6, width: 11 },
    { path: 'M26 32h22', colour: 2, width: 11 },
    { path: 'M48 50h28', colour: 3, width: 11 },
    { path: 'M76 68h50', colour: 1, width: 11 },
    { path: 'M126 86h104', colour: 0, width: 11 },
  ],

  figures(run, { words, truth }) {
    const row = featured(run)
    const expected = truth && row?.expected
    const wait = { host: hostOfUrl(truth, run.url), trueSeconds: expected?.latencySeconds }
    const trueRate = row && expected && (row.bytes * 8) / expected.transferSeconds
    return [
      figure('size', row?.bytes, 'bytes', words),
      figure('responseTime', row?.seconds, 'seconds', words),
      waitFigure('wait', row && phaseSeconds(row, 'firstByte'), wait, words),
      figure('throughput', row?.bitsPerSecond, 'rate', words),
      figure('transferRate', row && transferRate(row), 'rate', words, trueRate),
    ]
  },

  charts(run, { words, truth, settings }) {
    const { rows } = run
    const series = rows.map((row, index): Series => ({
      label: words.t('lab.trace.buffer', { count: row.bufferBytes }),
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
      series.push(trueSeries([{ x: wait, y: 0 }, end], words))
    }
    const received = {
      ...named('trace.bytes', words),
      x: axis('milliseconds', words, { min: 0 }),
      y: axis('received', words),
      series,
    }
    return [[waterfall(row, words), received], [bufferEffect(rows, settings.buffers, words)]]
  },
}
