import type { Setting, Sweep } from '../../../shared/election/sweep.ts'
import { casesOf, expectedOf, type Measure } from '../../../shared/election/theory/expected.ts'
import type { Point } from '../../ui/chart/chart-spec.ts'
import { type Dimension, placeOf, type RowSeries } from './series.ts'

const samplesPerCurve = 24

/** The series' own settings, and more between them, so that a curve bends as it should on a linear axis. */
function sample({ rows }: RowSeries, sweep: Sweep, across: Dimension): { x: number; setting: Setting }[] {
  const measured = rows.map((row) => placeOf(row, across) ?? 0)
  const [low, high] = [measured[0], measured[measured.length - 1]]
  const between = Array.from({ length: samplesPerCurve }, (_, rank) =>
    Math.round(low * (high / low) ** (rank / samplesPerCurve)),
  )
  const places = [...new Set([...measured, ...between])].sort((one, other) => one - other)
  // Unless it was set, the tag range follows the size.
  return places.map((x) => ({ x, setting: { ...rows[0], ...(!sweep.tags && { tags: null }), [across]: x } }))
}

export interface TheoryCurves {
  expected: Point[]
  /** From the best case to the worst. */
  range: Point[]
}

/** Each is empty where theory does not know it. */
export function theoryCurves(series: RowSeries, sweep: Sweep, across: Dimension, measure: Measure): TheoryCurves {
  const { algorithm } = series
  const curves: TheoryCurves = { expected: [], range: [] }
  if (typeof algorithm !== 'string') return curves
  for (const { x, setting } of sample(series, sweep, across)) {
    const expected = expectedOf(algorithm, setting, measure)
    if (expected) curves.expected.push({ x, y: expected.value })
    const { best, worst } = casesOf(algorithm, setting, measure)
    if (best && worst && Number.isFinite(worst.value))
      curves.range.push({ x, y: worst.value, low: best.value, high: worst.value })
  }
  return curves
}
