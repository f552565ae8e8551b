import { escapeUTF8 } from 'entities/escape'
import { baselineDrop, type Drawing, fontFamily, type Paint } from './pen.ts'

type Attributes = Record<string, string | number | undefined>

const round = (value: number): number => Math.round(value * 10) / 10

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : value}"`)
  return `<${name}${written.join('')}>${content}</${name}>`
}

function painted({ fill = 'none', stroke, width = 1, dashed }: Paint): Attributes {
  return { fill, stroke, 'stroke-width': stroke && width, 'stroke-dasharray': dashed ? 3 * width : undefined }
}

export function toSvg({ width, height, draw }: Drawing): string {
  const parts: string[] = []
  draw({
    path(points, paint) {
      const listed = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ')
      parts.push(element(paint.fill ? 'polygon' : 'polyline', { points: listed, ...painted(paint) }))
    },
    box({ x, y }, size, rx, paint) {
      parts.push(element('rect', { x: x - size.width / 2, y: y - size.height / 2, ...size, rx, ...painted(paint) }))
    },
    text(text, { x, y }, { size, colour, bold, align = 'middle' }) {
      const style = { fill: colour, 'font-size': size, 'font-weight': bold ? 'bold' : undefined, 'text-anchor': align }
      parts.push(element('text', { x, y: y + baselineDrop * size, ...style }, escapeUTF8(text)))
    },
  })
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` }
  return element('svg', { ...frame, 'font-family': fontFamily }, parts.join(''))
}
