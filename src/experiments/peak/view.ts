import { limitKindOf } from '#shared/lab/testbed.ts'
import type { ExperimentView, Mark, View } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Column } from '#shared/view/table.ts'
import { errorCauses, type PeakCounts, type PeakData, type Settings } from './settings.ts'

const causeColours = { rejected: 4, refused: 3, reset: 6, timeout: 1, local: 5, other: 7 }

function eventMarks({ firstRefusal, ban, points }: PeakData, { text }: View<Settings>): Mark[] {
  // Refusals whose end was not seen may be a quota or a breakdown.
  const start = ban?.untilSeconds ? 'ban' : 'outage'
  const events = { refusal: firstRefusal?.seconds, [start]: ban?.fromSeconds, banEnd: ban?.untilSeconds }
  // A ban may have been timed after the charts' last point.
  const end = (points.at(-1)?.seconds ?? 0) + 1
  return Object.entries(events).flatMap(([name, value]) =>
    value === undefined || value > end ? [] : { axis: 'x', value, label: text(`events.${name}`), atTop: true },
  )
}

/** Says why there is no number, where the reason is not that the other kind of limit was found. */
function withVerdict(fact: Fact, { verdict }: PeakData, { text }: View<Settings>): Fact {
  const hasNoFigure = verdict === 'inquiring' || verdict === 'unknown' || verdict === 'none'
  return hasNoFigure ? { ...fact, value: text(`verdicts.${verdict}`) } : fact
}

type Sample = PeakData['points'][number]

const countColumns = ({ column }: View<Settings>): Column<Sample>[] => [
  column('time', (point) => point.seconds, 'seconds'),
  ...(['opened', 'closed', 'active', 'maxOpen', 'connectionsPerSecond', 'errors'] as const).map((name) =>
    column(name, (point: Sample) => point[name], 'number'),
  ),
]

/** About a dozen evenly spaced ones, the last included. */
const aFew = (points: Sample[]): Sample[] =>
  points.filter((_, index) => (points.length - 1 - index) % Math.ceil(points.length / 12) === 0)

export default {
  sketch: [
    { path: 'M12 90L84 34h76l44 56h26', colour: 2 },
    { path: 'M84 90l62-74h84', colour: 4 },
  ],

  figures(run, view) {
    const { figure, trueHost } = view
    const host = trueHost(run.url)
    const trueBan = host && limitKindOf(host) === 'ban' ? host.banSeconds : undefined
    const { ban, rateLimit } = run
    return [
      figure('opened', run.opened, 'number'),
      figure('closed', run.closed, 'number'),
      figure('active', run.active, 'number'),
      figure('maxOpen', run.maxOpen, 'number'),
      { ...figure('errors', run.errors, 'number'), tone: run.errors > 0 ? 'bad' : undefined },
      withVerdict(figure('limit', run.limit, 'number', host?.maxConnections), run, view),
      ...(rateLimit || host?.maxPerSecond ? [figure('rateLimit', rateLimit, 'number', host?.maxPerSecond)] : []),
      ...(ban || trueBan
        ? [figure('ban', ban?.untilSeconds && ban.untilSeconds - ban.fromSeconds, 'seconds', trueBan)]
        : []),
    ]
  },

  charts(run, view) {
    const { words, settings, text, label, chart, axis, timeAxis, trueHost } = view
    const host = trueHost(run.url)
    const x = timeAxis(settings.strategy === 'burst' ? 1 : settings.rampSeconds)
    const over = (count: (point: PeakCounts) => number): Point[] =>
      run.points.map((point) => ({ x: point.seconds, y: count(point) }))
    const line = (name: 'opened' | 'closed' | 'active' | 'maxOpen' | 'errors', colour: Series['colour']): Series => ({
      label: label(name),
      kind: name === 'active' ? 'area' : 'line',
      // These two often run along another line.
      dashed: name === 'maxOpen' || name === 'errors',
      colour,
      points: over((point) => point[name]),
    })
    // One rule for both, since a good measurement would hide the true one.
    const limitMarks = (measured: number | null | undefined, actual: number | null | undefined): Mark[] => {
      const value = measured ?? actual
      const parts = [measured && text('limit', { count: measured }), actual && text('trueNote', { value: actual })]
      return value ? [{ axis: 'y', value, label: parts.filter(Boolean).join(' · ') }] : []
    }
    const events = eventMarks(run, view)

    const connections: ChartSpec = {
      ...chart('connections'),
      x,
      y: axis('connections', { whole: true }),
      marks: [...events, ...limitMarks(run.limit, host?.maxConnections)],
      series: [
        line('active', quantityColours.connections),
        line('maxOpen', quantityColours.connections),
        line('errors', quantityColours.errors),
        line('opened', 0),
        line('closed', 6),
      ],
    }
    const rate: ChartSpec = {
      ...chart('rate'),
      x,
      y: { title: text('axes.connectionRate', { window: words.seconds(settings.windowSeconds) }) },
      marks: [...events, ...limitMarks(run.rateLimit, host?.maxPerSecond)],
      series: [
        {
          label: text('charts.rate'),
          kind: 'area',
          colour: 0,
          points: over((point) => point.connectionsPerSecond),
        },
      ],
    }
    // The likeliest two are always there, so that the legend is too.
    const causes = errorCauses.filter(
      (cause) => run.errorsByCause[cause] > 0 || cause === 'rejected' || cause === 'timeout',
    )
    const errors: ChartSpec = {
      ...chart('errors'),
      x,
      y: axis('errors', { whole: true }),
      stacked: true,
      marks: events,
      series: causes.map((cause) => ({
        label: label(`causes.${cause}`),
        kind: 'area',
        colour: causeColours[cause],
        points: run.errorsByCause[cause] > 0 ? over((point) => point.errorsByCause[cause]) : [],
      })),
    }
    return [[connections], [rate, errors]]
  },

  table: ({ points }, view) => view.table(aFew(points), countColumns(view)),
  exported: ({ points }, view) =>
    view.table(points, [
      ...countColumns(view),
      ...errorCauses.map((cause) =>
        view.column(`causes.${cause}`, (point: Sample) => point.errorsByCause[cause], 'number'),
      ),
    ]),
} satisfies ExperimentView<PeakData, Settings>
