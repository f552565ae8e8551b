import type { MessageView } from '#shared/election/replay/views.ts'
import { type Box, overlap } from '../drawing/boxes.ts'
import { textWidth } from '../drawing/text-width.ts'
import type { RingLayout } from './layout.ts'

/** A message's label as it is drawn, or `+3` in place of the end of a queue. */
export interface Chip {
  text: string
  size: number
  width: number
  height: number
}

/** In the terms of `RingLayout.along`. */
interface Spot {
  share: number
  aside: number
}

export interface Place extends Spot {
  message: MessageView
  /** From 0 to 1, as it comes out of a process or goes into one. */
  scale: number
  /** Without one, the message is a dot. */
  chip?: Chip
}

const smallestLabel = 10
const gap = 2
/** How far from its channel a chip may go, in chips: towards the open side, then on a one-way ring the other way. */
const openLevels = [0, 0.5, 1, 1.5, 2, 2.5, 3]
const oneWayLevels = [...openLevels, -0.5, -1, -1.5, -2]
/** How far along its channel a chip may go from where the time puts it, in chips. */
const shifts = [0, -0.5, 0.5, -1, 1, -2]

/** The type size of messages' labels, or 0 where they are too close together to have any. */
function labelSize(layout: RingLayout, zoom: number): number {
  return layout.spacing * zoom < 24 ? 0 : layout.typeScale * Math.max(0.56 * layout.processRadius, smallestLabel / zoom)
}

const chipOf = (text: string, size: number): Chip => ({
  text,
  size,
  width: Math.max(1.7 * size, textWidth(text, size) + 0.7 * size),
  height: 1.62 * size,
})

/** The share of its delay that a message has behind it. A lost one stops halfway. */
function elapsedOf({ sentTime, arrivalTime, fate }: MessageView, time: number): number {
  return Math.min(Math.max(0, time - sentTime) / Math.max(1e-6, arrivalTime - sentTime), fate === 'lost' ? 0.5 : 1)
}

/** Gives each chip the free spot nearest to where the time puts its message. */
class Placer {
  private readonly layout: RingLayout
  private readonly time: number
  private readonly zoom: number
  private readonly taken: Box[] = []

  constructor(layout: RingLayout, time: number, zoom: number) {
    this.layout = layout
    this.time = time
    this.zoom = zoom
  }

  /** Where a message goes if nothing is in its way, and the room that it takes along and across its channel. */
  private ideal(message: MessageView, chip?: Chip): Spot & { length: number; depth: number } {
    const { layout, zoom } = this
    const [width, height] = [chip?.width ?? 4 / zoom, chip?.height ?? 4 / zoom].map((side) => side + gap / zoom)
    // Labels stay level, so the room that one takes depends on where it is.
    const way = layout.wayTo(message.from + (message.side === 'right' ? 0.5 : -0.5))
    const [across, down] = [Math.abs(way.x), Math.abs(way.y)]
    const length = Math.min(width / down, height / across) / layout.spacing
    const depth = Math.min(width / across, height / down) + 0.1
    const margin = layout.crowded ? 0 : Math.min(0.5, layout.clearance + length / 2)
    const aside = layout.crowded ? (layout.bidirectional ? 0.7 : 1.2) * layout.processRadius + depth / 2 : 0
    return { share: margin + (1 - 2 * margin) * elapsedOf(message, this.time), aside, length, depth }
  }

  /** A message is never drawn ahead of one that is further on its way. */
  private limitOf(message: MessageView, older: Place[]): number {
    const elapsed = elapsedOf(message, this.time)
    return older.reduce(
      (limit, other) => (elapsedOf(other.message, this.time) >= elapsed ? Math.min(limit, other.share) : limit),
      1,
    )
  }

  dot(message: MessageView, older: Place[]): Place {
    const { share, aside } = this.ideal(message)
    return { message, share: Math.min(share, this.limitOf(message, older)), aside, scale: 1 }
  }

  chip(message: MessageView, older: Place[], chip: Chip): Place | undefined {
    const { layout, taken } = this
    const ideal = this.ideal(message, chip)
    const limit = this.limitOf(message, older)
    const padding = gap / this.zoom
    for (const shift of shifts) {
      const share = Math.min(ideal.share, limit) + shift * ideal.length
      if (share < 0 || share > limit) continue
      for (const level of layout.bidirectional ? openLevels : oneWayLevels) {
        const aside = ideal.aside + level * ideal.depth
        const { x, y } = layout.along(message, share, aside)
        const box = { x, y, width: chip.width + padding, height: chip.height + padding }
        if (taken.some((other) => overlap(box, other)) || !layout.hasRoomFor(box)) continue
        taken.push(box)
        return { message, share, aside, scale: 1, chip }
      }
    }
    return undefined
  }
}

/** Ends a queue that has run out of room with a count of the `rest`, which lie under it. */
function foldQueue(placer: Placer, placed: Place[], rest: MessageView[], size: number): Place[] {
  const under = (top: Place, messages: MessageView[]): Place[] =>
    messages.map((message) => ({ ...top, message, chip: undefined }))
  const count = placed.length > 0 && placer.chip(rest[0], placed, chipOf(`+${rest.length}`, size))
  if (count) return [...placed, count, ...under(count, rest.slice(1))]
  const last = placed.at(-1)
  if (placed.length < 2 || !last?.chip) return [...placed, ...rest.map((message) => placer.dot(message, placed))]
  return [
    ...placed.slice(0, -1),
    { ...last, chip: { ...last.chip, text: `+${rest.length + 1}` } },
    ...under(last, rest),
  ]
}

/** Spreads messages along their channels by the time, such that no label hides another, or anything else. */
export function placeMessages(messages: MessageView[], time: number, layout: RingLayout, zoom: number): Place[] {
  const size = labelSize(layout, zoom)
  const placer = new Placer(layout, time, zoom)
  if (size === 0) return messages.map((message) => placer.dot(message, []))

  const channels = Map.groupBy(messages, ({ from, side }) => (side === 'right' ? from : -from))
  const queues = [...channels.values()].map((waiting) => ({ waiting, placed: [] as Place[] }))
  // The heads of all the queues choose first.
  for (let open = queues; open.length > 0; open = open.filter(({ waiting, placed }) => placed.length < waiting.length))
    for (const queue of open) {
      const { waiting, placed } = queue
      const message = waiting[placed.length]
      const text = (message.fate === 'lost' ? '× ' : '') + layout.shorten(message.label)
      const place = placer.chip(message, placed, chipOf(text, size))
      queue.placed = place ? [...placed, place] : foldQueue(placer, placed, waiting.slice(placed.length), size)
    }
  return queues.flatMap(({ placed }) => placed)
}
