import { axis, figure, hostOfUrl, type Mark, named, timeAxis } from '#shared/lab/chart-parts.ts'
import { kindOf } from '#shared/lab/host-views.ts'
import { labels } from '#shared/lab/labels.ts'
import type { Experiment } from '#shared/lab/view.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'
import { errorCauses, type PeakCounts, type PeakData, strategies } from './settings.ts'

const causeColours = { rejected: 4, refused: 3, reset: 6, timeout: 1, local: 5, other: 7 }

function eventMarks({ firstRefusal, ban, points }: PeakData, words: Wording): Mark[] {
  // Refusals whose end was not seen may be a quota or a breakdown.
  const start = ban?.untilSeconds ? 'ban' : 'outage'
  const events = { refusal: firstRefusal?.seconds, [start]: ban?.fromSeconds, banEnd: ban?.untilSeconds }
  // A ban may have been timed after the charts' last point.
  const end = (points.at(-1)?.seconds ?? 0) + 1
  return Object.entries(events).flatMap(([name, value]) =>
    value === undefined || value > end ? [] : { axis: 'x', value, label: words.t(`peak.${name}`), atTop: true },
  )
}

/** Says why there is no number, where the reason is not that the other kind of limit was found. */
function withVerdict(fact: Fact, { verdict }: PeakData, words: Wording): Fact {
  const hasNoFigure = verdict === 'inquiring' || verdict === 'unknown' || verdict === 'none'
  return hasNoFigure ? { ...fact, value: words.t(`peak.verdicts.${verdict}`) } : fact
}

export const peak: Experiment<'peak'> = {
  target: 'url',
  fields: [
    { key: 'connections', kind: 'count' },
    { key: 'strategy', kind: 'one-of', options: strategies },
    { key: 'rampSeconds', kind: 'seconds', when: ({ strategy }) => strategy !== 'burst' },
    { key: 'windowSeconds', kind: 'seconds', advanced: true },
    { key: 'holdSeconds', kind: 'seconds', advanced: true },
  ],
  sketch: [
    { path: 'M12 90L84 34h76l44 56h26', colour: 2 },
    { path: 'M84 90l62-74h84', colour: 4 },
  ],

  figures(run, { words, truth }) {
    const host = hostOfUrl(truth, run.url)
    const trueBan = host && kindOf(host) === 'ban' ? host.banSeconds : undefined
    const { ban, rateLimit } = run
    return [
      figure('peak.figures.opened', run.opened, 'number', words),
      figure('peak.figures.closed', run.closed, 'number', words),
      figure('peak.figures.active', run.active, 'number', words),
      figure('peak.figures.maxOpen', run.maxOpen, 'number', words),
      { ...figure('peak.figures.errors', run.errors, 'number', words), tone: run.errors > 0 ? 'bad' : undefined },
      withVerdict(figure('peak.figures.limit', run.limit, 'number', words, host?.maxConnections), run, words),
      ...(rateLimit || host?.maxPerSecond
        ? [figure('peak.figures.rateLimit', rateLimit, 'number', words, host?.maxPerSecond)]
        : []),
      ...(ban || trueBan
        ? [
            figure(
              'peak.figures.ban',
              ban?.untilSeconds && ban.untilSeconds - ban.fromSeconds,
              'seconds',
              words,
              trueBan,
            ),
          ]
        : []),
    ]
  },

  charts(run, { words, truth, settings }) {
    const host = hostOfUrl(truth, run.url)
    const x = timeAxis(words, settings.strategy === 'burst' ? 1 : settings.rampSeconds)
    const over = (count: (point: PeakCounts) => number): Point[] =>
      run.points.map((point) => ({ x: point.seconds, y: count(point) }))
    const line = (name: 'opened' | 'closed' | 'active' | 'maxOpen' | 'errors', colour: Series['colour']): Series => ({
      label: words.t(`peak.figures.${name}`),
      kind: name === 'active' ? 'area' : 'line',
      // These two often run along another line.
      dashed: name === 'maxOpen' || name === 'errors',
      colour,
      points: over((point) => point[name]),
    })
    // One rule for both, since a good measurement would hide the true one.
    const limitMarks = (measured: number | null | undefined, actual: number | null | undefined): Mark[] => {
      const value = measured ?? actual
      const parts = [
        measured && words.t('peak.limit', { count: measured }),
        actual && words.t('lab.trueNote', { value: actual }),
      ]
      return value ? [{ axis: 'y', value, label: parts.filter(Boolean).join(' · ') }] : []
    }
    const events = eventMarks(run, words)

    const connections: ChartSpec = {
      ...named('peak.connections', words),
      x,
      y: axis('connections', words, { whole: true }),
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
      ...named('peak.rate', words),
      x,
      y: { title: words.t('lab.axes.connectionRate', { window: words.seconds(settings.windowSeconds) }) },
      marks: [...events, ...limitMarks(run.rateLimit, host?.maxPerSecond)],
      series: [
        {
          label: words.t('lab.peak.charts.rate'),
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
      ...named('peak.errors', words),
      x,
      y: axis('errors', words, { whole: true }),
      stacked: true,
      marks: events,
      series: causes.map((cause) => ({
        label: labels[cause][words.language],
        kind: 'area',
        colour: causeColours[cause],
        points: run.errorsByCause[cause] > 0 ? over((point) => point.errorsByCause[cause]) : [],
      })),
    }
    return [[connections], [rate, errors]]
  },
}
