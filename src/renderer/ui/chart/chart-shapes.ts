import type { Chart, Plugin, Scale } from 'chart.js'
import type { ChartSpec, Point } from '#shared/view/chart.ts'
import { type Token, withOpacity } from '../palette.ts'
import { wrapOnCanvas } from './wrap-text.ts'

export interface ChartLook {
  spec: ChartSpec
  token: Token
  /** One for each series. */
  colours: string[]
  fontSize: number
}

type Draw = (context: CanvasRenderingContext2D, points: Point[], x: Scale, y: Scale) => void

const drawCells: Draw = (context, cells, x, y) => {
  const rowHeight = Math.abs(y.getPixelForValue(1) - y.getPixelForValue(0))
  for (const cell of cells) {
    // A heat map's cells touch; a timeline's leave a gap, so that each download can be told from the next.
    const isShaded = cell.weight !== undefined
    const height = isShaded ? rowHeight : Math.min(28, rowHeight * 0.75)
    const left = x.getPixelForValue(cell.x)
    const width = x.getPixelForValue(cell.to ?? cell.x) - left
    if (cell.weight !== undefined) context.globalAlpha = cell.weight
    context.fillRect(left, y.getPixelForValue(cell.y) - height / 2, isShaded ? width : Math.max(1, width - 1), height)
  }
}

const drawBand: Draw = (context, points, x, y) => {
  context.globalAlpha = 0.2
  context.beginPath()
  for (const point of points) context.lineTo(x.getPixelForValue(point.x), y.getPixelForValue(point.high ?? point.y))
  for (const point of points.toReversed())
    context.lineTo(x.getPixelForValue(point.x), y.getPixelForValue(point.low ?? point.y))
  context.fill()
}

const drawWhiskers: Draw = (context, points, x, y) => {
  for (const { x: at, low, high } of points) {
    if (low === undefined || high === undefined) continue
    const [middle, top, bottom] = [
      x.getPixelForValue(at),
      y.getPixelForValue(high),
      y.getPixelForValue(Math.max(low, y.min)),
    ]
    context.fillRect(middle - 0.75, top, 1.5, bottom - top)
    for (const end of [top, bottom]) context.fillRect(middle - 4, end - 0.75, 8, 1.5)
  }
}

function drawMarks({ ctx: context, chartArea, scales }: Chart, { spec, token, fontSize }: ChartLook): void {
  const { left, right, top, bottom } = chartArea
  context.font = `600 ${fontSize}px ${token('font')}`
  let taken = 0
  spec.marks?.forEach(({ axis, value, label, atTop }) => {
    const at = scales[axis].getPixelForValue(value)
    context.strokeStyle = token('text-muted')
    context.setLineDash([3, 3])
    context.beginPath()
    context.moveTo(axis === 'x' ? at : left, axis === 'x' ? top : at)
    context.lineTo(axis === 'x' ? at : right, axis === 'x' ? bottom : at)
    context.stroke()

    const lines = wrapOnCanvas(context, context.font, label, right - left - 12)
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 8
    const height = lines.length * (fontSize + 2) + 4
    const labelLeft = axis === 'y' ? left + 4 : at + width + 4 > right ? Math.max(left, at - width - 2) : at + 2
    const stacked = atTop ? top + taken : bottom - taken - height - 2
    taken += height + 2
    const labelTop = axis === 'x' ? stacked : at - height - 2 < top ? at + 2 : at - height - 2
    context.fillStyle = withOpacity(token('surface'), 0.85)
    context.fillRect(labelLeft, labelTop, width, height)
    context.fillStyle = token('text')
    lines.forEach((line, row) => context.fillText(line, labelLeft + 4, labelTop + (row + 1) * (fontSize + 2) - 1))
  })
}

interface Place {
  left: number
  right: number
  y: number
}

function drawTags(chart: Chart, { spec, token, fontSize }: ChartLook): void {
  const { ctx: context, scales, chartArea } = chart
  context.font = `${fontSize}px ${token('font')}`
  context.textBaseline = 'middle'
  context.fillStyle = token('text')
  const tags = spec.series.flatMap(({ points, radius = 2, onRightAxis }, index) =>
    (chart.isDatasetVisible(index) ? points : []).flatMap(({ x, y, to = x, tag }) => {
      if (!tag) return []
      const [left, right] = [scales.x.getPixelForValue(x) - radius, scales.x.getPixelForValue(to) + radius]
      return { tag, left, right, y: scales[onRightAxis ? 'right' : 'y'].getPixelForValue(y) }
    }),
  )
  // Each goes to the first place that no tagged point or earlier tag has taken: right, left, above or below.
  const taken: Place[] = [...tags]
  for (const { tag, left, right, y } of tags) {
    const { width } = context.measureText(tag)
    const at = (start: number, middle: number): Place => ({ left: start, right: start + width, y: middle })
    const centred = (left + right - width) / 2
    const places = [
      at(right + 3, y),
      at(left - 3 - width, y),
      at(centred, y - fontSize - 2),
      at(centred, y + fontSize + 2),
    ]
    const isFree = (place: Place): boolean =>
      place.left >= chartArea.left &&
      place.right <= chartArea.right &&
      taken.every(
        (other) => other.left > place.right || other.right < place.left || Math.abs(other.y - place.y) >= fontSize,
      )
    const place = places.find(isFree) ?? places[0]
    taken.push(place)
    context.fillText(tag, place.left, place.y)
  }
}

function clipped(chart: Chart, draw: () => void): void {
  const { left, top, width, height } = chart.chartArea
  chart.ctx.save()
  chart.ctx.beginPath()
  chart.ctx.rect(left, top, width, height)
  chart.ctx.clip()
  draw()
  chart.ctx.restore()
}

/** What Chart.js has no element for: cells, bands, whiskers and marks. */
export const shapesPlugin: Plugin<'line' | 'bar', { look: () => ChartLook }> = {
  id: 'shapes',
  // The look is passed as a function, to keep Chart.js from proxying it, and must not be called as a script.
  descriptors: { _scriptable: false },
  beforeDatasetsDraw(chart, _, options) {
    const { spec, colours } = options.look()
    spec.series.forEach(({ kind, points, onRightAxis, shade = 1 }, index) => {
      if (!chart.isDatasetVisible(index)) return
      const draw = kind === 'cells' ? drawCells : kind === 'band' ? drawBand : drawWhiskers
      clipped(chart as Chart, () => {
        chart.ctx.fillStyle = colours[index]
        chart.ctx.globalAlpha = shade
        draw(chart.ctx, points, chart.scales.x, chart.scales[onRightAxis ? 'right' : 'y'])
      })
    })
  },
  afterDatasetsDraw(chart, _, options) {
    for (const draw of [drawTags, drawMarks]) clipped(chart as Chart, () => draw(chart as Chart, options.look()))
  },
} as Plugin<'line' | 'bar', { look: () => ChartLook }>
