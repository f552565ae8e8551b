export interface Axis {
  /** With its unit: "Time (s)". */
  title: string
  log?: boolean
  /** Hard bounds. A linear y axis otherwise starts at zero. */
  min?: number
  max?: number
  /** The axis reaches at least this far, even with no data yet. */
  reach?: number
  /** Names for 0, 1, 2…; on the y axis they read from the top. */
  categories?: string[]
  /** The only values to mark, such as 1, 2, 4 … 256. */
  ticks?: number[]
  whole?: boolean
}

export interface Point {
  x: number
  y: number
  /** A whisker on a line or points; the edges of a band. */
  low?: number
  high?: number
  /** A cell runs from `x` to `to` on row `y`, shaded by `weight` from 0 to 1. */
  to?: number
  weight?: number
  /** Replaces the tooltip's text. */
  note?: string
  /** A few characters written beside the point. */
  tag?: string
}

/** An index in the series palette, or a design token. */
export type SeriesColour = number | 'good' | 'bad' | 'warning' | 'text-muted' | 'accent'

export interface Series {
  /** Empty keeps it out of the legend. */
  label: string
  /** `cells` draws waterfalls, timelines and heat maps. */
  kind: 'line' | 'area' | 'steps' | 'points' | 'bars' | 'band' | 'cells'
  colour: SeriesColour
  points: Point[]
  dashed?: boolean
  /** A shape on each point of a line. */
  markers?: boolean
  onRightAxis?: boolean
  /** Of its shapes, in pixels. */
  radius?: number
  /** The opacity of its fill, from 0 to 1: the steps of a heat map's legend. */
  shade?: number
}

/** A chart as data: the window, the PNG export, History's overlay and the report all draw from it. */
export interface ChartSpec {
  /** Charts with one id have the same axes, and can be overlaid. */
  id: string
  title: string
  x: Axis
  y: Axis
  rightAxis?: Axis
  series: Series[]
  stacked?: boolean
  /** Labelled rules, such as a knee or a limit. An upright one is labelled at its foot, unless `atTop`. */
  marks?: { axis: 'x' | 'y'; value: number; label: string; atTop?: boolean }[]
}

/** The same quantity has the same colour on every chart. */
export const quantityColours = {
  bandwidth: 0,
  responseTime: 1,
  connections: 2,
  size: 3,
  errors: 'bad',
  truth: 'text-muted',
} as const

export const hasData = ({ series }: ChartSpec): boolean => series.some(({ points }) => points.length > 0)
