import type { SweepRow } from '../../../shared/election/sweep.ts'
import type { Measure } from '../../../shared/election/theory/expected.ts'
import type { Wording } from '../../platform/wording.ts'
import type { ChartSpec, Point, Series } from '../../ui/chart/chart-spec.ts'
import { type Dimension, dimensionsOf, meanOf, type Measurements, placeOf, type RowSeries, seriesOf } from './series.ts'
import { wordMean } from './table.ts'
import { theoryCurves } from './theory-curves.ts'

export const measures: Measure[] = ['messages', 'time', 'phases']

export interface ChartOptions {
  /** The sweep's richest dimension, unless set. */
  across?: Dimension
  log: boolean
  /** Whether to shade from the best case to the worst. */
  extremes: boolean
}

export const usualOptions: ChartOptions = { across: undefined, log: true, extremes: false }

const maxMarkedPlaces = 10

export function acrossOf({ sweep }: Measurements, { across }: ChartOptions): Dimension {
  const offered = dimensionsOf(sweep)
  return across && offered.includes(across) ? across : offered[0]
}

export function sweepChart(
  measurements: Measurements,
  measure: Measure,
  options: ChartOptions,
  words: Wording,
): ChartSpec {
  const { sweep } = measurements
  const across = acrossOf(measurements, options)
  const acrossTitle = words.t(`complexity.axes.${across}`)
  const logY = options.log && measure !== 'phases'
  // Theory counts time in rounds, which random delays do not follow.
  const theoryApplies =
    measure !== 'time' || (sweep.stagger === 0 && (sweep.mode === 'sync' || sweep.delay === 'constant'))

  function pointOf(row: SweepRow, { label }: RowSeries): Point {
    const { mean, margin } = meanOf(row, measure)
    const x = placeOf(row, across) ?? 0
    const note = `${label} · ${acrossTitle} ${words.number(x)} · ${wordMean(row, measure, words)}`
    // A whisker that reaches zero has no end on a logarithmic axis.
    const low = margin ? Math.max(mean - margin, logY ? mean / 10 : 0) : undefined
    return {
      x,
      y: mean,
      low,
      high: margin ? mean + margin : undefined,
      note,
      tag: row.unfinished > 0 ? '≥' : undefined,
    }
  }

  const groups = seriesOf(measurements, across, words)
  const drawn = groups.map((group) => {
    const { label, colour } = group
    const { expected, range } = theoryCurves(group, sweep, across, measure)
    const noted = (point: Point): Point => ({
      ...point,
      note: `${label} · ${acrossTitle} ${words.number(point.x)} · ${words.t('complexity.chart.theoryNote', { value: point.y })}`,
    })
    const kind = expected.length > 1 && theoryApplies ? 'points' : 'line'
    return {
      measured: { label, kind, markers: true, radius: 4, colour, points: group.rows.map((row) => pointOf(row, group)) },
      expected: { label: '', kind: 'line', dashed: true, radius: 0, colour, points: expected.map(noted) },
      range: { label: '', kind: 'band', colour, points: options.extremes ? range : [] },
    } satisfies Record<string, Series>
  })

  /** The curves of one kind, and a single entry for them all in the legend. */
  function curves(part: 'expected' | 'range', key: string): Series[] {
    const known: Series[] = drawn.map((group) => group[part]).filter(({ points }) => points.length > 0)
    // Orders of ids share their algorithm's range, which is shaded once.
    const shown = [...new Map(known.map((curve) => [JSON.stringify(curve.points), curve])).values()]
    const legend = {
      label: words.t(`complexity.chart.${key}`),
      colour: 'text-muted' as const,
      radius: undefined,
      points: [],
    }
    return shown.length > 0 ? [...shown, { ...shown[0], ...legend }] : []
  }

  const places = [...new Set(groups.flatMap(({ rows }) => rows.map((row) => placeOf(row, across) ?? 0)))]
  const unit = measure === 'time' ? (sweep.mode === 'sync' ? 'rounds' : 'delays') : measure
  return {
    id: `election.${unit}.${across}`,
    title: words.t(`complexity.chart.${measure}.${across}`),
    x: {
      title: acrossTitle,
      log: options.log,
      min: options.log ? undefined : 0,
      whole: true,
      ticks: options.log && places.length <= maxMarkedPlaces ? places.sort((one, other) => one - other) : undefined,
    },
    y: { title: words.t(`complexity.axes.${unit}`), log: logY },
    series: [
      ...drawn.map(({ measured }) => measured),
      ...curves('expected', theoryApplies ? 'theory' : 'theoryInRounds'),
      ...curves('range', 'extremes'),
    ],
  }
}
