import { seriesCount, type Token } from '#renderer/ui/palette.ts'
import type { Role } from '#shared/election/replay/views.ts'
import type { Pen, Point } from './pen.ts'

interface Look {
  /** Corners within a square from −1 to 1, or else a box whose corners are rounded by that share of its half-width. */
  outline: Point[] | number
  /** Beside an ordinary process. */
  scale: number
  /** Design tokens. */
  fill: string
  border: string
  ink: string
}

function corners(count: number, inner = 1): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const [angle, reach] = [(2 * Math.PI * index) / count, index % 2 ? inner : 1]
    return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) }
  })
}

/** Each role has a shape of its own, so that none is told by colour alone. */
export const looks: Record<Role, Look> = {
  waiting: { outline: 1, scale: 1, fill: 'accent-soft', border: 'accent', ink: 'accent-text' },
  active: { outline: corners(6), scale: 1.12, fill: 'accent', border: 'accent', ink: 'on-accent' },
  passive: { outline: 0.35, scale: 0.84, fill: 'sunken', border: 'border-strong', ink: 'text-muted' },
  leader: { outline: corners(10, 0.6), scale: 1.5, fill: 'leader', border: 'series-1', ink: 'on-leader' },
  crashed: { outline: corners(4), scale: 1.15, fill: 'bad-soft', border: 'bad', ink: 'bad' },
}

/** A leader stays easy to find on a ring of tiny processes. */
export const radiusOf = (role: Role, ordinary: number): number =>
  Math.max(ordinary * looks[role].scale, role === 'leader' ? 9 : 0)

export const borderWidth = (radius: number): number => Math.max(0.6, Math.min(2.5, radius / 8))

export function drawRole(pen: Pen, role: Role, at: Point, radius: number, token: Token): void {
  const { outline, fill, border } = looks[role]
  const paint = { fill: token(fill), stroke: token(border), width: borderWidth(radius) }
  if (typeof outline === 'number')
    return pen.box(at, { width: 2 * radius, height: 2 * radius }, outline * radius, paint)
  pen.path(
    outline.map(({ x, y }) => ({ x: at.x + x * radius, y: at.y + y * radius })),
    paint,
  )
}

/** By the first number in its label, so that an id or a tag keeps its colour from hop to hop. */
export function messageColour(label: string, token: Token): string {
  return token(`series-${Number(/\d{1,9}/.exec(label) ?? label.length) % seriesCount}`)
}

/** An opaque mix of two six-digit colours. */
export function tint(colour: string, ground: string, share: number): string {
  const part = (of: string, at: number): number => parseInt(of.slice(at, at + 2), 16)
  return `rgb(${[1, 3, 5].map((at) => Math.round(part(colour, at) * share + part(ground, at) * (1 - share))).join()})`
}
