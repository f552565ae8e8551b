import type { MessageView } from '../../../../shared/election/replay/views.ts'
import type { RingLayout } from './layout.ts'

/** In the terms of `RingLayout.along`. */
export interface Place {
  message: MessageView
  share: number
  aside: number
  /** From 0 to 1, as it comes out of a process or goes into one. */
  scale: number
}

const maxStacked = 4
const smallestLabel = 10

/** The type size of messages' labels, or 0 where they are too close together to have any. */
export function labelSize(layout: RingLayout, zoom: number): number {
  return layout.spacing * zoom < 24 ? 0 : layout.typeScale * Math.max(0.56 * layout.processRadius, smallestLabel / zoom)
}

export const pillWidth = (label: string, size: number): number => size * Math.max(1.7, 0.58 * label.length + 0.9)

/** Spreads messages along their channels by the time, and stacks those that would hide each other. */
export function placeMessages(messages: MessageView[], time: number, layout: RingLayout, zoom: number): Place[] {
  const size = labelSize(layout, zoom)
  const height = size ? 1.8 * size : 6 / zoom

  const byChannel = new Map<number, { share: number; level: number }[]>()

  return messages.map((message) => {
    const { sentTime, arrivalTime, label, fate, from, side } = message
    const breadth = size ? pillWidth(label, size) + 1 : height
    // Labels stay level, so the room that one takes along and across the ring depends on where it is.
    const slope = Math.abs(layout.along(message, 0.5).x - layout.centre.x) / layout.radius
    const depth = height + (breadth - height) * slope
    const width = (breadth + (height - breadth) * slope ** 2) / layout.spacing
    const beside = layout.crowded ? (layout.bidirectional ? 0.7 : 1.2) * layout.processRadius + depth / 2 : 0
    const margin = layout.crowded ? 0 : Math.min(0.42, layout.clearance + width / 2)
    const elapsed = Math.max(0, time - sentTime) / Math.max(1e-6, arrivalTime - sentTime)
    const share = margin + (1 - 2 * margin) * Math.min(elapsed, fate === 'lost' ? 0.5 : 1)

    const key = side === 'right' ? from : -from
    const placed = byChannel.get(key) ?? []
    let level = 0
    while (level < maxStacked && placed.some((other) => other.level === level && Math.abs(other.share - share) < width))
      level++
    if (level < maxStacked) byChannel.set(key, [...placed, { share, level }])
    return { message, share, aside: beside + level * depth, scale: 1 }
  })
}

const easeMilliseconds = 70

/** Eases messages to their places, so that a single step is seen as a movement too. */
export class Glide {
  private readonly shown = new Map<number, Place>()

  get places(): Place[] {
    return [...this.shown.values()]
  }

  jump(targets: Place[]): void {
    this.shown.clear()
    for (const place of targets) this.shown.set(place.message.id, place)
  }

  /** Tells whether anything still has some way to go. */
  advance(targets: Place[], step: number, milliseconds: number): boolean {
    const pull = 1 - Math.exp(-milliseconds / easeMilliseconds)
    const wanted = new Map(targets.map((place) => [place.message.id, place]))
    for (const [id, place] of wanted) {
      const takenBack = place.message.deliveredStep === step + 1 && place.message.sentStep < step
      if (!this.shown.has(id)) this.shown.set(id, { ...place, share: takenBack ? place.share : 0, scale: 0.2 })
    }

    let moving = false
    for (const [id, place] of this.shown) {
      const { sentStep, fate } = place.message
      const exit = sentStep > step ? 0 : fate === 'lost' ? place.share : 1
      const target = wanted.get(id) ?? { ...place, share: exit, scale: 0 }
      const ease = (key: 'share' | 'aside' | 'scale'): number => {
        const gap = target[key] - place[key]
        if (Math.abs(gap) < 0.004) return target[key]
        moving = true
        return place[key] + gap * pull
      }
      const next = { message: target.message, share: ease('share'), aside: ease('aside'), scale: ease('scale') }
      if (next.scale < 0.15) this.shown.delete(id)
      else this.shown.set(id, next)
    }
    return moving
  }
}
