import { axis, figure, linkMarks, named, ratePoints, timeAxis } from '#shared/lab/chart-parts.ts'
import { labels } from '#shared/lab/labels.ts'
import type { Experiment, View } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours } from '#shared/view/chart.ts'
import { type Assignment, assignments, type ParallelRow, type WorkerTimeline } from './settings.ts'

const colours = { static: 6, dynamic: 2 }

/** The stretches of a run in which a worker had nothing to download, leaving out those too short to see. */
export function idleSpans({ spans }: WorkerTimeline, seconds: number): [number, number][] {
  const starts = [0, ...spans.map(([, end]) => end)]
  return starts
    .map((start, index): [number, number] => [start, spans[index]?.[0] ?? seconds])
    .filter(([start, end]) => end - start > seconds / 200)
}

function timeline(assignment: Assignment, rows: ParallelRow[], { words, settings }: View<'parallel'>): ChartSpec {
  const row = rows.find((candidate) => candidate.assignment === assignment)
  const cells = (spansOf: (worker: WorkerTimeline) => [number, number][]): Point[] =>
    (row?.workers ?? []).flatMap((worker, y) =>
      spansOf(worker).map(([x, to]) => ({ x, to, y, note: words.seconds(to - x) })),
    )
  const { id, title } = named(`parallel.${assignment}`, words)
  const workers = Array.from({ length: row?.workers.length ?? settings.workers }, (_, index) => String(index + 1))
  return {
    id,
    title: row?.complete ? words.t('lab.parallel.done', { title, time: words.seconds(row.seconds) }) : title,
    // One scale for both, so that the shorter run looks it.
    x: timeAxis(words, Math.max(0, ...rows.map(({ seconds }) => seconds))),
    y: axis('worker', words, { categories: workers }),
    series: [
      {
        label: words.t('lab.parallel.busy'),
        kind: 'cells',
        colour: quantityColours.bandwidth,
        points: cells(({ spans }) => spans),
      },
      {
        label: words.t('lab.parallel.idle'),
        kind: 'cells',
        colour: 1,
        shade: 0.4,
        points: cells((worker) => idleSpans(worker, row?.seconds ?? 0)),
      },
    ],
  }
}

export const parallel: Experiment<'parallel'> = {
  target: 'list',
  fields: [
    { key: 'workers', kind: 'count' },
    { key: 'assignments', kind: 'some-of', options: assignments },
    { key: 'maxSeconds', label: 'maxSecondsEach', kind: 'seconds', advanced: true },
  ],
  sketch: [
    {
      path: 'M12 14h30m2 0h44m2 0h20M12 32h70m2 0h86m2 0h58M12 50h18m2 0h22m2 0h16M12 68h52m2 0h30m2 0h56M12 86h26m2 0h50',
      colour: 0,
      width: 11,
    },
    { path: 'M112 14h118M74 50h156M156 68h74M92 86h138', colour: 1, width: 2 },
  ],

  figures({ rows, links, summary }, { words, settings }) {
    return [
      figure('links', links, 'number', words),
      ...settings.assignments.flatMap((assignment) => {
        const row = rows.find((own) => own.assignment === assignment)
        // The time at which a run was stopped is not the time that the list takes.
        const note = row?.complete === false && summary.length > 0 ? words.t('lab.parallel.stopped') : undefined
        return [
          { ...figure(`${assignment}Time`, row?.seconds, 'seconds', words), note },
          { ...figure(`${assignment}Idle`, row?.idleFraction, 'percent', words), note },
        ]
      }),
    ]
  },

  charts({ rows }, view) {
    const { words, truth, settings } = view
    const bandwidth: ChartSpec = {
      ...named('parallel.bandwidth', words),
      x: timeAxis(words),
      y: axis('bandwidth', words),
      marks: linkMarks(truth, words),
      series: rows.map((row) => ({
        label: labels[row.assignment][words.language],
        kind: 'area',
        colour: colours[row.assignment],
        points: ratePoints(row.bandwidth, words),
      })),
    }
    return [settings.assignments.map((assignment) => timeline(assignment, rows, view)), [bandwidth]]
  },
}
