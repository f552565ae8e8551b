import { Chart } from 'chart.js'
import type { Wording } from '../../platform/wording.ts'
import { tokens } from '../palette.ts'
import { toConfig } from './chart-config.ts'
import type { ChartSpec } from './chart-spec.ts'

/** The chart on white at twice the given size, whatever the window's theme: for a PNG file or a report. */
export function drawChartPicture(
  spec: ChartSpec,
  words: Wording,
  { width = 900, height = 480, titled = true } = {},
): HTMLCanvasElement {
  const token = tokens('light')
  const { options, ...config } = toConfig(spec, token, words, 13)
  const title = { display: titled, text: spec.title, color: token('text'), font: { size: 16 } }
  const scratch = Object.assign(document.createElement('canvas'), { width, height })
  const chart = new Chart(scratch, {
    ...config,
    options: {
      ...options,
      responsive: false,
      devicePixelRatio: 2,
      layout: { padding: 12 },
      plugins: { ...options?.plugins, title },
    },
  })

  const picture = Object.assign(document.createElement('canvas'), { width: scratch.width, height: scratch.height })
  const context = picture.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
  context.fillStyle = token('surface')
  context.fillRect(0, 0, picture.width, picture.height)
  context.drawImage(scratch, 0, 0)
  chart.destroy()
  return picture
}
