import { type ChartSpec, hasData, type Series, type SeriesColour } from '#shared/view/chart.ts'

export interface NamedCharts {
  /** What stands for the run in a legend, where its name would crowd out the chart. */
  mark: string
  name: string
  charts: ChartSpec[]
}

const axesOf = ({ id, x, y }: ChartSpec): string => JSON.stringify([id, x.title, y.title, x.categories, y.categories])

/** Timelines and heat maps would hide each other. */
export const canOverlay = (chart: ChartSpec): boolean =>
  hasData(chart) && chart.series.every(({ kind }) => kind !== 'cells')

function merge(sources: { mark: string; name: string; chart: ChartSpec }[]): ChartSpec {
  let colours = 0
  const series = sources.flatMap(({ mark, name, chart }) => {
    // Series that shared a colour, such as a mean and its band, still do.
    const recoloured = new Map<SeriesColour, number>()
    const own = chart.series.filter(({ onRightAxis, points }) => !onRightAxis && points.length > 0)
    const named = own.filter(({ label }) => label)
    return own.map((original): Series => {
      const colour = recoloured.get(original.colour) ?? colours++
      recoloured.set(original.colour, colour)
      const text = named.length > 1 ? original.label : original === (named.at(0) ?? own[0]) ? name : ''
      return {
        ...original,
        label: text && `${mark} · ${text}`,
        colour,
        kind: original.kind === 'area' ? 'line' : original.kind,
      }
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

/** One chart for each kind that at least two of the runs have. */
export function overlay(runs: NamedCharts[]): ChartSpec[] {
  const sources = runs.flatMap(({ charts, ...run }) => charts.filter(canOverlay).map((chart) => ({ ...run, chart })))
  return [...Map.groupBy(sources, ({ chart }) => axesOf(chart)).values()].filter((group) => group.length > 1).map(merge)
}
