import type { ChartSpec, Series, SeriesColour } from '../ui/chart/chart-spec.ts'

export interface NamedCharts {
  name: string
  charts: ChartSpec[]
}

const axesOf = ({ id, x, y }: ChartSpec): string => JSON.stringify([id, x.title, y.title, x.categories, y.categories])

function merge(sources: { name: string; chart: ChartSpec }[]): ChartSpec {
  let colours = 0
  const series = sources.flatMap(({ name, chart }) => {
    // Series that shared a colour, such as a mean and its band, still do.
    const recoloured = new Map<SeriesColour, number>()
    const own = chart.series.filter(({ onRightAxis, points }) => !onRightAxis && points.length > 0)
    const isAlone = own.filter(({ label }) => label).length === 1
    return own.map((original): Series => {
      const colour = recoloured.get(original.colour) ?? colours++
      recoloured.set(original.colour, colour)
      const label = original.label && (isAlone ? name : `${name} – ${original.label}`)
      return { ...original, label, colour, kind: original.kind === 'area' ? 'line' : original.kind }
    })
  })
  const [{ chart: first }] = sources
  const ticks = first.x.ticks && [...new Set(sources.flatMap(({ chart }) => chart.x.ticks ?? []))].sort((a, b) => a - b)
  // One run's bounds would cut another's data.
  return {
    id: first.id,
    title: first.title,
    x: { ...first.x, ticks, max: undefined },
    y: { ...first.y, min: undefined, max: undefined },
    series,
  }
}

/** One chart for each kind that at least two of the runs have. Timelines and heat maps would hide each other. */
export function overlay(runs: NamedCharts[]): ChartSpec[] {
  const isShared = (name: string): boolean => runs.filter((run) => run.name === name).length > 1
  const sources = runs.flatMap(({ name, charts }, index) =>
    charts
      .filter(({ series }) => series.every(({ kind }) => kind !== 'cells'))
      .map((chart) => ({ name: isShared(name) ? `${name} (${index + 1})` : name, chart })),
  )
  return [...Map.groupBy(sources, ({ chart }) => axesOf(chart)).values()].filter((group) => group.length > 1).map(merge)
}
