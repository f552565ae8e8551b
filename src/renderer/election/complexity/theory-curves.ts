import { type Case, caseOf, casesOf, expectedOf } from '#shared/election/expected.ts'
import type { Sweep } from '#shared/election/sweep.ts'
import type { Figure, Measure } from '#shared/election/theory.ts'
import type { Point } from '#shared/view/chart.ts'
import { type Dimension, placeOf, type RowSeries } from './series.ts'

const samplesPerCurve = 24

/** The series' own settings, and more between them, so that a curve bends as it should on a linear axis. */
function sample({ rows }: RowSeries, sweep: Sweep, across: Dimension): { x: number; row: Case }[] {
  const measured = rows.flatMap((row) => placeOf(row, across) ?? [])
  if (measured.length === 0) return []
  const [low, high] = [measured[0], measured[measured.length - 1]]
  const between = Array.from({ length: samplesPerCurve }, (_, rank) =>
    Math.round(low * (high / low) ** (rank / samplesPerCurve)),
  )
  const places = [...new Set([...measured, ...between])].sort((one, other) => one - other)
  // Unless it was set, the tag range follows the size.
  return places.map((x) => ({ x, row: { ...caseOf(sweep, rows[0]), ...(!sweep.tags && { tags: null }), [across]: x } }))
}

export interface TheoryCurves {
  expected: { x: number; figure: Figure }[]
  /** From the best case to the worst. */
  range: Point[]
}

/** Each is empty where theory does not know it, or does not apply. */
export function theoryCurves(series: RowSeries, sweep: Sweep, across: Dimension, measure: Measure): TheoryCurves {
  const curves: TheoryCurves = { expected: [], range: [] }
  for (const { x, row } of sample(series, sweep, across)) {
    const figure = expectedOf(row, measure)
    if (figure) curves.expected.push({ x, figure })
    const { best, worst } = casesOf(row, measure)
    if (best && worst && Number.isFinite(worst.value))
      curves.range.push({ x, y: worst.value, low: best.value, high: worst.value })
  }
  return curves
}
