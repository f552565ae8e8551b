import type { ExperimentView, View } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours } from '#shared/view/chart.ts'
import type { Assignment, ParallelData, ParallelRow, Settings, WorkerTimeline } from './settings.ts'

const colours = { static: 6, dynamic: 2 }

/** The stretches of a run in which a worker had nothing to download, leaving out those too short to see. */
export function idleSpans({ spans }: WorkerTimeline, seconds: number): [number, number][] {
  const starts = [0, ...spans.map(([, end]) => end)]
  return starts
    .map((start, index): [number, number] => [start, spans[index]?.[0] ?? seconds])
    .filter(([start, end]) => end - start > seconds / 200)
}

function timeline(assignment: Assignment, rows: ParallelRow[], view: View<Settings>): ChartSpec {
  const { words, settings, text, chart, axis, timeAxis } = view
  const row = rows.find((candidate) => candidate.assignment === assignment)
  const cells = (spansOf: (worker: WorkerTimeline) => [number, number][]): Point[] =>
    (row?.workers ?? []).flatMap((worker, y) =>
      spansOf(worker).map(([x, to]) => ({ x, to, y, note: words.seconds(to - x) })),
    )
  const { id, title } = chart(assignment)
  const workers = Array.from({ length: row?.workers.length ?? settings.workers }, (_, index) => String(index + 1))
  return {
    id,
    title: row?.complete ? text('done', { title, time: words.seconds(row.seconds) }) : title,
    // One scale for both, so that the shorter run looks it.
    x: timeAxis(Math.max(0, ...rows.map(({ seconds }) => seconds))),
    y: axis('worker', { categories: workers }),
    series: [
      {
        label: text('busy'),
        kind: 'cells',
        colour: quantityColours.bandwidth,
        points: cells(({ spans }) => spans),
      },
      {
        label: text('idle'),
        kind: 'cells',
        colour: 1,
        shade: 0.4,
        points: cells((worker) => idleSpans(worker, row?.seconds ?? 0)),
      },
    ],
  }
}

export default {
  sketch: [
    {
      path: 'M12 14h30m2 0h44m2 0h20M12 32h70m2 0h86m2 0h58M12 50h18m2 0h22m2 0h16M12 68h52m2 0h30m2 0h56M12 86h26m2 0h50',
      colour: 0,
      width: 11,
    },
    { path: 'M112 14h118M74 50h156M156 68h74M92 86h138', colour: 1, width: 2 },
  ],

  figures({ rows, links, summary }, { settings, text, figure }) {
    return [
      figure('links', links, 'number'),
      ...settings.assignments.flatMap((assignment) => {
        const row = rows.find((own) => own.assignment === assignment)
        // The time at which a run was stopped is not the time that the list takes.
        const note = row?.complete === false && summary.length > 0 ? text('stopped') : undefined
        return [
          { ...figure(`${assignment}Time`, row?.seconds, 'seconds'), note },
          { ...figure(`${assignment}Idle`, row?.idleFraction, 'percent'), note },
        ]
      }),
    ]
  },

  charts({ rows }, view) {
    const { settings, option, chart, axis, timeAxis, ratePoints, linkMarks } = view
    const bandwidth: ChartSpec = {
      ...chart('bandwidth'),
      x: timeAxis(),
      y: axis('bandwidth'),
      marks: linkMarks(),
      series: rows.map((row) => ({
        label: option('assignments', row.assignment),
        kind: 'area',
        colour: colours[row.assignment],
        points: ratePoints(row.bandwidth),
      })),
    }
    return [settings.assignments.map((assignment) => timeline(assignment, rows, view)), [bandwidth]]
  },

  table: ({ rows }, { option, rowName, column, table }) =>
    table(rows, [
      column('assignment', (row) => rowName(option('assignments', row.assignment), row)),
      column('time', (row) => row.seconds, 'seconds'),
      column('downloads', (row) => row.downloads, 'number'),
      column('size', (row) => row.bytes, 'bytes'),
      column('bandwidth', (row) => row.bitsPerSecond, 'rate'),
      column('idle', (row) => row.idleFraction, 'percent'),
      column('errors', (row) => row.errors, 'number'),
    ]),
} satisfies ExperimentView<ParallelData, Settings>
