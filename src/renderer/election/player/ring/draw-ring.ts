import type { ProcessView } from '../../../../shared/election/replay/views.ts'
import type { Wording } from '../../../platform/wording.ts'
import type { Token } from '../../../ui/palette.ts'
import { drawRole, looks, messageColour, radiusOf, tint } from '../drawing/looks.ts'
import { arrowhead, disc, type Pen } from '../drawing/pen.ts'
import type { RingLayout } from './layout.ts'
import { labelSize, pillWidth, type Place } from './message-places.ts'

export function roleName({ role, initiator }: ProcessView, words: Wording): string {
  return words.t(`player.roles.${role === 'passive' && !initiator ? 'follower' : role}`)
}

/** Processes and channels, for a picture. In the window, Cytoscape draws them. */
export function drawGraph(pen: Pen, layout: RingLayout, processes: ProcessView[], token: Token): void {
  const { clearance, channelWidth, processRadius } = layout
  const segments = Math.ceil(96 / layout.size)
  for (const channel of layout.channels) {
    const points = Array.from({ length: segments + 1 }, (_, index) =>
      layout.along(channel, clearance + ((1 - 2 * clearance) * index) / segments),
    )
    const [before, tip] = points.slice(-2)
    pen.path(points, { stroke: token('border-strong'), width: channelWidth })
    arrowhead(pen, tip, Math.atan2(tip.y - before.y, tip.x - before.x), 5 * channelWidth, token('border-strong'))
  }
  for (const { position, role, name } of processes) {
    const at = layout.at(position)
    drawRole(pen, role, at, radiusOf(role, processRadius), token)
    pen.text(name, at, { size: layout.nameSize(name), colour: token(looks[role].ink), bold: true })
  }
}

/** Each process's role and the gist of its state, outside the ring. */
export function drawCaptions(
  pen: Pen,
  layout: RingLayout,
  processes: ProcessView[],
  token: Token,
  words: Wording,
): void {
  const size = layout.captionSize
  if (size === 0) return
  for (const process of processes) {
    const { position, role, label } = process
    const at = layout.at(position, Math.max(1.34, looks[role].scale) * layout.processRadius + 0.55 * size)
    const across = (at.x - layout.centre.x) / layout.radius
    const align = Math.abs(across) < 0.12 ? 'middle' : across > 0 ? 'start' : 'end'
    const name = roleName(process, words)
    const colour = token(role === 'leader' ? 'text' : 'text-muted')
    const lines =
      align === 'middle' ? [label && !layout.crowded ? `${name} · ${label}` : name] : [name, label].filter(Boolean)
    const drop = ((at.y - layout.centre.y) / layout.radius) * 0.5 * (lines.length - 0.7) - (lines.length - 1) / 2
    lines.forEach((line, index) => {
      const y = at.y + (drop + index) * 1.2 * size
      pen.text(line, { x: at.x, y }, { size, colour, align, bold: index === 0 })
    })
  }
}

interface Emphasis {
  zoom?: number
  /** Whether a message waits behind another, and so cannot be delivered yet. */
  isHeld?(id: number): boolean
  pointed?: number
}

export function drawMessages(
  pen: Pen,
  layout: RingLayout,
  places: Place[],
  token: Token,
  emphasis: Emphasis = {},
): void {
  const { zoom = 1, isHeld, pointed } = emphasis
  const fullSize = labelSize(layout, zoom)
  for (const { message, share, aside, scale } of places.toReversed()) {
    const at = layout.along(message, share, aside)
    const lost = message.fate === 'lost'
    const colour = lost ? token('bad') : messageColour(message.label, token)
    const growth = message.id === pointed ? 1.25 : scale
    if (fullSize === 0) {
      disc(pen, at, (2.6 * growth) / zoom, lost ? { stroke: colour } : { fill: colour })
      continue
    }
    const size = fullSize * growth
    const held = lost || isHeld?.(message.id)
    const label = lost ? `× ${message.label}` : message.label
    const fill = tint(colour, token('surface'), held ? 0 : 0.24)
    const frame = { width: pillWidth(label, size), height: 1.62 * size }
    pen.box(at, frame, 0.81 * size, { fill, stroke: colour, width: size / 8, dashed: held })
    if (growth > 0.6) pen.text(label, at, { size, colour: token(lost ? 'bad' : 'text'), bold: true })
  }
}
