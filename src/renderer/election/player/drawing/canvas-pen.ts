import { baselineDrop, type Drawing, fontFamily, type Paint, type Pen, type Size } from './pen.ts'

function canvasPen(context: CanvasRenderingContext2D): Pen {
  context.lineJoin = 'round'
  let font = ''
  const finish = ({ fill, stroke, width = 1, dashed }: Paint): void => {
    if (fill) {
      context.fillStyle = fill
      context.fill()
    }
    if (!stroke) return
    context.strokeStyle = stroke
    context.lineWidth = width
    context.setLineDash(dashed ? [3 * width, 2 * width] : [])
    context.stroke()
  }
  return {
    path(points, paint) {
      context.beginPath()
      for (const { x, y } of points) context.lineTo(x, y)
      if (paint.fill) context.closePath()
      finish(paint)
    },
    box({ x, y }, { width, height }, corner, paint) {
      context.beginPath()
      context.roundRect(x - width / 2, y - height / 2, width, height, corner)
      finish(paint)
    },
    text(text, { x, y }, { size, colour, bold, align = 'middle' }) {
      const wanted = `${bold ? 650 : 450} ${size.toFixed(1)}px ${fontFamily}`
      if (font !== wanted) context.font = font = wanted
      context.fillStyle = colour
      context.textAlign = align === 'middle' ? 'center' : align
      context.fillText(text, x, y + baselineDrop * size)
    },
  }
}

export const wholeView = { zoom: 1, x: 0, y: 0 }
export type Viewport = typeof wholeView

/** Clears a canvas, and gives a pen that draws on it in CSS pixels. */
export function freshPen(canvas: HTMLCanvasElement, size: Size, view = wholeView, density = devicePixelRatio): Pen {
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)]
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.reset()
  context.setTransform(density * view.zoom, 0, 0, density * view.zoom, density * view.x, density * view.y)
  return canvasPen(context)
}

export function toCanvas(drawing: Drawing): HTMLCanvasElement {
  const canvas = document.createElement('canvas')
  drawing.draw(freshPen(canvas, drawing, wholeView, 2))
  return canvas
}
