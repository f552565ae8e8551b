import type { Content } from 'pdfmake/interfaces'
import { mathFont } from './page.ts'

type Node = Record<string, unknown>

/** Where pdfmake's nodes hold other nodes. */
const containers = new Set(['stack', 'columns', 'ul', 'table', 'body'])

/** pdfmake takes one font for a piece of text, so `signs` become pieces of their own, in the mathematical font. */
export function setSigns(content: Content, signs: string[]): Content {
  if (signs.length === 0) return content
  const sign = new RegExp(`([${signs.join('')}])`, 'gu')

  // One flat list, since a piece inside a piece loses the style of the outer one.
  function pieces(text: unknown, style: Node = {}): Node[] {
    if (Array.isArray(text)) return text.flatMap((piece) => pieces(piece, style))
    if (typeof text === 'object') return pieces((text as Node).text, { ...style, ...text })
    return String(text)
      .split(sign)
      .map((piece, index) => ({ ...style, text: piece, ...(index % 2 === 1 && { font: mathFont }) }))
      .filter((piece) => piece.text !== '')
  }

  const inSvg = (svg: string): string =>
    svg.replace(/>[^<]+/g, (text) => text.replace(sign, `<tspan font-family="${mathFont}">$1</tspan>`))

  function visitField([key, value]: [string, unknown]): [string, unknown] {
    if (key === 'text') return [key, value && pieces(value)]
    if (key === 'svg') return [key, inSvg(String(value))]
    return [key, containers.has(key) ? visit(value) : value]
  }

  function visit(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(visit)
    return Object.fromEntries(
      Object.entries(typeof node === 'string' ? { text: node } : (node as Node)).map(visitField),
    )
  }

  return visit(content) as Content
}
