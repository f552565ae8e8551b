import type { Measurements, SweepRow } from '#shared/election/sweep.ts'
import { meanOf, meanText } from '#shared/election/sweep-table.ts'
import { figureText, type Measure } from '#shared/election/theory.ts'
import type { ChartSpec, Point, Series } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import { type Dimension, dimensionsOf, placeOf, seriesOf } from './series.ts'
import { theoryCurves } from './theory-curves.ts'

export const chartedMeasures: Measure[] = ['messages', 'time', 'phases']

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
  const groups = seriesOf(measurements, across, words)
  const places = [...new Set(measurements.rows.flatMap((row) => placeOf(row, across) ?? []))].sort(
    (one, other) => one - other,
  )
  const noteOf = (label: string, x: number, value: string): string =>
    `${label} · ${acrossTitle} ${words.number(x)} · ${value}`

  function pointOf(row: SweepRow, x: number, label: string): Point {
    const { mean, margin } = meanOf(row, measure)
    // A whisker that reaches zero has no end on a logarithmic axis.
    const low = margin ? Math.max(mean - margin, logY ? mean / 10 : 0) : undefined
    const note = noteOf(label, x, meanText(row, measure, words))
    return {
      x,
      y: mean,
      low,
      high: margin ? mean + margin : undefined,
      note,
      tag: row.unfinished > 0 ? '≥' : undefined,
    }
  }

  /** A row with no place on the axis does not depend on it, and is drawn level from end to end. */
  function placesOf(row: SweepRow): number[] {
    const place = placeOf(row, across)
    return place === undefined ? [...new Set([...places.slice(0, 1), ...places.slice(-1)])] : [place]
  }

  const theories = groups.map((group) => theoryCurves(group, sweep, across, measure))
  const approximate = theories.some(({ expected }) => expected.some(({ figure }) => figure.kind === 'about'))
  const drawn = groups.map(({ label, colour, rows }, index) => {
    const { expected, range } = theories[index]
    const points = rows.flatMap((row) => placesOf(row).map((x) => pointOf(row, x, label)))
    const curve = expected.map(({ x, figure }) => {
      const value = words.t('complexity.chart.theoryNote', { value: figureText(figure, words) })
      return { x, y: figure.value, note: noteOf(label, x, value) }
    })
    return {
      measured: { label, kind: curve.length > 1 ? 'points' : 'line', markers: true, radius: 4, colour, points },
      expected: { label: '', kind: 'line', dashed: true, radius: 0, colour, points: curve },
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

  const unit = measure === 'time' ? (sweep.mode === 'sync' ? 'rounds' : 'delays') : measure
  return {
    id: `election.${unit}.${across}`,
    title: words.t(`complexity.chart.${measure}.${across}`),
    x: {
      title: acrossTitle,
      log: options.log,
      min: options.log ? undefined : 0,
      whole: true,
      ticks: options.log && places.length <= maxMarkedPlaces ? places : undefined,
    },
    y: {
      title: words.t(measure === 'time' ? `player.timeAxis.${sweep.mode}` : `complexity.axes.${measure}`),
      log: logY,
    },
    series: [
      ...drawn.map(({ measured }) => measured),
      ...curves('expected', approximate ? 'roughTheory' : 'theory'),
      ...curves('range', 'extremes'),
    ],
  }
}

const views = {
  linear: { log: false, extremes: false },
  extremes: { log: true, extremes: true },
  linearExtremes: { log: false, extremes: true },
} satisfies Record<string, ChartOptions>

/** The views that the screen's switches give, for a report. Best and worst cases are offered where some are known. */
export function otherViews(measurements: Measurements, words: Wording): ChartSpec[] {
  return chartedMeasures.flatMap((measure) =>
    Object.entries(views).flatMap(([name, options]) => {
      const chart = sweepChart(measurements, measure, options, words)
      const shaded = chart.series.some(
        ({ kind, points }) => kind === 'band' && points.some(({ low, high }) => low !== high),
      )
      if (options.extremes && !shaded) return []
      return { ...chart, id: `${chart.id}.${name}`, title: words.t(`complexity.views.${name}`, { title: chart.title }) }
    }),
  )
}
