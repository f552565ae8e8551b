import {
  BarController,
  BarElement,
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  Filler,
  Legend,
  type LegendItem,
  LinearScale,
  type LinearScaleOptions,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type PointStyle,
  type ScaleOptions,
  Title,
  Tooltip,
} from 'chart.js'
import type { Axis, ChartSpec, Point, Series } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import { seriesCount, type Token, withOpacity } from '../palette.ts'
import { type ChartLook, shapesPlugin } from './chart-shapes.ts'
import { wrapOnCanvas } from './wrap-text.ts'

Chart.register(
  BarController,
  BarElement,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Title,
  Tooltip,
)
Chart.defaults.font.family = "'Inter Variable', system-ui, sans-serif"

export const fontOf = (size: number, weight = 400): string => `${weight} ${size}px ${Chart.defaults.font.family}`

export type Config = ChartConfiguration<'line' | 'bar', Point[]>

// Shapes keep series apart without their colours.
const shapes: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot', 'rectRounded']

function toDataset(
  series: Series,
  index: number,
  colour: string,
  { stacked, series: all }: ChartSpec,
): ChartDataset<'line' | 'bar', Point[]> {
  const { kind, label, points } = series
  const common = { label, borderColor: colour, backgroundColor: colour, yAxisID: series.onRightAxis ? 'right' : 'y' }
  if (kind === 'bars')
    return { ...common, type: 'bar', data: points, borderRadius: 2, maxBarThickness: 48, pointStyle: 'rect' }
  const isLine = kind === 'line' || kind === 'area' || kind === 'steps'
  const marked = kind === 'points' || series.markers || (isLine && points.length === 1)
  const below = all.slice(0, index).findLastIndex((other) => other.kind === 'area')
  return {
    ...common,
    type: 'line',
    data: kind === 'cells' ? points.map((cell) => ({ ...cell, x: (cell.x + (cell.to ?? cell.x)) / 2 })) : points,
    showLine: isLine,
    stepped: kind === 'steps',
    borderWidth: series.dashed ? 1.5 : isLine ? 2 : 0,
    borderDash: series.dashed ? [6, 4] : [],
    fill: kind === 'area' && (stacked && below >= 0 ? below : 'origin'),
    backgroundColor: withOpacity(
      colour,
      series.shade ?? (kind === 'area' ? (stacked ? 0.5 : 0.16) : kind === 'band' ? 0.25 : kind === 'points' ? 0.8 : 1),
    ),
    pointRadius: series.radius ?? (marked ? (points.length > 200 ? 2 : 3.5) : 0),
    pointHoverRadius: (series.radius ?? 3) + 1,
    pointStyle: marked
      ? shapes[(typeof series.colour === 'number' ? series.colour : 0) % shapes.length]
      : isLine && !stacked
        ? 'line'
        : 'rect',
    // A line drawn over a stack, such as a limit, is not part of it.
    stack: stacked && kind !== 'area' ? `own ${index}` : undefined,
  }
}

/** The values that a scale cannot see for itself: ends of cells and whiskers, and marks. */
function extent(spec: ChartSpec, id: 'x' | 'y' | 'right'): number[] {
  let [low, high] = [Infinity, -Infinity]
  for (const series of spec.series) {
    if (id !== 'x' && (id === 'right') !== !!series.onRightAxis) continue
    for (const point of series.points) {
      low = Math.min(low, (id === 'x' ? point.x : point.low) ?? low)
      high = Math.max(high, (id === 'x' ? point.to : point.high) ?? high)
    }
  }
  return [low, high, ...(spec.marks ?? []).filter((mark) => mark.axis === id).map((mark) => mark.value)].filter(
    Number.isFinite,
  )
}

function toScale(
  spec: ChartSpec,
  id: 'x' | 'y' | 'right',
  axis: Axis,
  { token, fontSize }: ChartLook,
  words: Wording,
): ScaleOptions {
  const { categories, log } = axis
  const values = [...extent(spec, id), axis.reach ?? NaN].filter((value) => (log ? value > 0 : !Number.isNaN(value)))
  const fixedTicks = axis.ticks ?? categories?.map((_, index) => index)
  const text = { color: token('text-muted'), font: { size: fontSize } }
  return {
    type: log ? 'logarithmic' : 'linear',
    position: id === 'x' ? 'bottom' : id === 'y' ? 'left' : 'right',
    stacked: spec.stacked && id !== 'right' && (id === 'y' || spec.series.some(({ kind }) => kind === 'bars')),
    reverse: id !== 'x' && !!categories,
    beginAtZero: id !== 'x' && !log,
    bounds: id === 'x' ? 'data' : 'ticks',
    offset: id === 'x' && !categories && spec.series.some(({ kind }) => kind === 'bars'),
    min: categories ? -0.5 : axis.min,
    max: categories ? categories.length - 0.5 : axis.max,
    suggestedMin: values.length > 0 && (id === 'x' || log) ? Math.min(...values) : undefined,
    suggestedMax: values.length > 0 ? Math.max(...values) : undefined,
    title: { ...text, display: true, text: axis.title },
    border: { color: token('border') },
    grid: { color: withOpacity(token('border'), 0.7), drawOnChartArea: id !== 'right' && !categories, offset: false },
    afterBuildTicks(scale) {
      if (fixedTicks) scale.ticks = fixedTicks.map((value) => ({ value }))
      else if (log) scale.ticks = roundTicks(scale.ticks, scale.max / scale.min)
      else scale.ticks = evenTicks(scale.ticks)
    },
    beforeFit(scale) {
      // An upright title may reach a little past both ends of its axis.
      const room = id === 'x' ? scale.maxWidth : scale.maxHeight + fontSize
      const { title } = scale.options as LinearScaleOptions
      title.text = wrapOnCanvas(scale.ctx, fontOf(fontSize), axis.title, Math.max(room, fontSize * 8))
    },
    ticks: {
      ...text,
      maxRotation: 0,
      autoSkipPadding: id === 'x' ? 14 : 2,
      includeBounds: false,
      precision: axis.whole ? 0 : undefined,
      callback: (value) => categories?.[Number(value)] ?? words.number(Number(value), 6),
    },
  } as ScaleOptions<'linear'>
}

/** Without a last tick that only marks where the data ends, and may cover its neighbour. */
function evenTicks<Tick extends { value: number }>(ticks: Tick[]): Tick[] {
  const [a, b, c] = ticks.slice(-3).map(({ value }) => value)
  return Math.abs(c - b - (b - a)) > (b - a) / 1000 ? ticks.slice(0, -1) : ticks
}

/** On a logarithmic scale: powers of ten, with their doubles and halves where there is room. */
function roundTicks<Tick extends { value: number }>(ticks: Tick[], span: number): Tick[] {
  const kept = ticks.filter(({ value }) =>
    (span > 1000 ? /^1e/ : /^[125]e/).test(Number(value.toPrecision(6)).toExponential()),
  )
  return kept.length >= 2 ? kept : ticks
}

function legendItems(chart: Chart, fontSize: number): LegendItem[] {
  const room = chart.width - fontSize * 6
  return Chart.defaults.plugins.legend.labels
    .generateLabels(chart)
    .filter(({ text }) => text !== '')
    .map((item) => {
      const lines = wrapOnCanvas(chart.ctx, fontOf(fontSize), item.text, room)
      // Chart.js lays out a list of lines here as in its titles, though its typings name only a string.
      return lines.length > 1 ? { ...item, text: lines as unknown as string } : item
    })
}

export function toConfig(spec: ChartSpec, token: Token, words: Wording, fontSize: number): Config {
  const colours = spec.series.map(({ colour }) =>
    token(typeof colour === 'number' ? `series-${colour % seriesCount}` : colour),
  )
  const look: ChartLook = { spec, token, colours, fontSize }
  const position = (axis: Axis, value: number): string => axis.categories?.[value] ?? words.number(value)
  return {
    type: 'line',
    data: { datasets: spec.series.map((series, index) => toDataset(series, index, colours[index], spec)) },
    plugins: [shapesPlugin],
    options: {
      animation: false,
      parsing: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 4, right: 10 } },
      interaction: { mode: 'nearest', intersect: false },
      scales: {
        x: toScale(spec, 'x', spec.x, look, words),
        y: toScale(spec, 'y', spec.y, look, words),
        ...(spec.rightAxis && { right: toScale(spec, 'right', spec.rightAxis, look, words) }),
      },
      plugins: {
        shapes: { look: () => look },
        legend: {
          display: spec.series.filter(({ label }) => label).length > 1,
          align: 'end',
          // Never cut: whoever draws the chart makes room for its legend.
          maxHeight: Infinity,
          labels: {
            color: token('text'),
            font: { size: fontSize },
            usePointStyle: true,
            boxHeight: fontSize * 0.65,
            generateLabels: (chart) => legendItems(chart, fontSize),
          },
        },
        tooltip: {
          callbacks: {
            title: ([item]) =>
              !item || (item.raw as Point).note ? '' : `${spec.x.title}: ${position(spec.x, (item.raw as Point).x)}`,
            label: ({ raw, dataset }) =>
              (raw as Point).note ?? `${dataset.label || spec.y.title}: ${position(spec.y, (raw as Point).y)}`,
          },
        },
      },
    },
  } as Config
}
