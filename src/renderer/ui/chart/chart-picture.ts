import { Chart } from 'chart.js'
import type { ChartSpec } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import { tokens } from '../palette.ts'
import { fontOf, toConfig } from './chart-config.ts'
import { wrapOnCanvas } from './wrap-text.ts'

const padding = 12
/** A legend taller than this makes the picture taller, rather than the plot smaller. */
const legendAllowance = 60

/** The chart on white at twice the given size, whatever the window's theme: for a PNG file or a report. */
export function drawChartPicture(
  spec: ChartSpec,
  words: Wording,
  { width = 900, height = 480, titled = true, hidden = [] as number[] } = {},
): HTMLCanvasElement {
  const token = tokens('light')
  const { options, ...config } = toConfig(spec, token, words, 13)
  for (const index of hidden) Object.assign(config.data.datasets[index], { hidden: true, label: '' })
  const scratch = Object.assign(document.createElement('canvas'), { width, height })
  const text = wrapOnCanvas(
    scratch.getContext('2d') as CanvasRenderingContext2D,
    fontOf(16, 700),
    spec.title,
    width - 2 * padding,
  )
  const title = { display: titled, text, color: token('text'), font: { size: 16 } }
  const chart = new Chart(scratch, {
    ...config,
    options: {
      ...options,
      responsive: false,
      devicePixelRatio: 2,
      layout: { padding },
      plugins: { ...options?.plugins, title },
    },
  })
  chart.resize(width, height + Math.max(0, (chart.legend?.height ?? 0) - legendAllowance))

  const picture = Object.assign(document.createElement('canvas'), { width: scratch.width, height: scratch.height })
  const context = picture.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
  context.fillStyle = token('surface')
  context.fillRect(0, 0, picture.width, picture.height)
  context.drawImage(scratch, 0, 0)
  chart.destroy()
  return picture
}
