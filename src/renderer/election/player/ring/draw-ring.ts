import type { Token } from '#renderer/ui/palette.ts'
import type { ProcessView } from '#shared/election/replay/views.ts'
import type { Wording } from '#shared/wording.ts'
import { drawRole, looks, messageColour, radiusOf, tint } from '../drawing/looks.ts'
import { arrowhead, disc, type Pen } from '../drawing/pen.ts'
import { fitText, sizeToFit } from '../drawing/text-width.ts'
import { captionLeading } from './caption-slots.ts'
import type { RingLayout } from './layout.ts'
import type { Place } from './message-places.ts'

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
    const { lines, size } = layout.letter(name)
    lines.forEach((line, index) => {
      const y = at.y + (index - (lines.length - 1) / 2) * size
      pen.text(line, { x: at.x, y }, { size, colour: token(looks[role].ink), bold: true })
    })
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
  const { captions } = layout
  if (!captions) return
  for (const process of processes) {
    const { x, y, width, align, holds } = captions.slots[process.position - 1]
    const parts = [roleName(process, words), layout.shorten(process.label)].filter(Boolean)
    const lines = { 'two-lines': parts, 'one-line': [parts.join(' · ')], gist: parts.slice(-1) }[holds]
    const colour = token(process.role === 'leader' ? 'text' : 'text-muted')
    const edge = x + (align === 'middle' ? 0 : align === 'start' ? -width / 2 : width / 2)
    lines.forEach((line, index) => {
      const { text, size } = fitText(line, captions.size, width)
      const drop = (index - (lines.length - 1) / 2) * captionLeading * captions.size
      pen.text(text, { x: edge, y: y + drop }, { size, colour, align, bold: index === 0 })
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
  // Dots go under chips, and the chip under the pointer goes over the others.
  const layerOf = ({ chip, message }: Place): number => (chip ? 1 + Number(message.id === pointed) : 0)
  for (const { message, share, aside, scale, chip } of places.toSorted((one, other) => layerOf(one) - layerOf(other))) {
    const at = layout.along(message, share, aside)
    const lost = message.fate === 'lost'
    const colour = lost ? token('bad') : messageColour(message.label, token)
    const growth = message.id === pointed ? 1.25 : scale
    if (!chip) {
      disc(pen, at, (2.6 * growth) / zoom, lost ? { stroke: colour } : { fill: colour })
      continue
    }
    const size = growth * sizeToFit(chip.text, chip.size, chip.width - 0.3 * chip.size)
    const held = lost || isHeld?.(message.id)
    const fill = tint(colour, token('surface'), held ? 0 : 0.24)
    const frame = { width: growth * chip.width, height: growth * chip.height }
    pen.box(at, frame, frame.height / 2, { fill, stroke: colour, width: size / 8, dashed: held })
    if (growth > 0.6) pen.text(chip.text, at, { size, colour: token(lost ? 'bad' : 'text'), bold: true })
  }
}
