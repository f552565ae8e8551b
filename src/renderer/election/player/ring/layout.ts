import type { Side } from '../../../../shared/election/algorithm.ts'
import type { Point, Size } from '../drawing/pen.ts'
import { type Channel, channelsOf } from '../state/selection.ts'

const maxCaptioned = 24

/** Where everything lies on a ring that fills a frame. Position 1 is at the top, and right is clockwise. */
export class RingLayout {
  readonly size: number
  readonly bidirectional: boolean
  readonly centre: Point
  readonly radius: number
  readonly processRadius: number
  /** From one process to the next, along the ring. */
  readonly spacing: number
  /** Zero where there is no room for captions. */
  readonly captionSize: number
  /** Whether messages travel beside their channels, which are too short to hold them. */
  readonly crowded: boolean
  /** Enlarges captions and labels, for a projector. */
  readonly typeScale: number

  constructor({ width, height }: Size, size: number, bidirectional: boolean, typeScale = 1) {
    const half = Math.max(40, Math.min(width, height) / 2)
    this.crowded = size > 14 || half / size < 12
    // Outside a crowded two-way ring, the room goes to messages.
    const captioned = size <= maxCaptioned && half / size > 8 && width > 280 && !(this.crowded && bidirectional)
    this.typeScale = typeScale
    this.size = size
    this.bidirectional = bidirectional
    this.centre = { x: width / 2, y: height / 2 }
    this.captionSize = captioned ? typeScale * Math.max(10, Math.min(half / 19, (half / size) * 0.7)) : 0

    const sideways = width / 2 - (captioned ? 5 * this.captionSize : 14)
    const reach = Math.max(30, Math.min(sideways, height / 2 - (captioned ? 2 * this.captionSize : 16)))
    // On a small ring processes take more of the room, to keep their names legible.
    const ample = Math.min(0.19, Math.max(0.145, 20 / reach))
    const share = Math.min(ample, (2 * Math.PI * (size > maxCaptioned ? 0.33 : 0.25)) / size)
    this.radius = reach / (1 + 1.4 * share)
    this.processRadius = this.radius * share
    this.spacing = (2 * Math.PI * this.radius) / size
  }

  get channels(): Channel[] {
    return channelsOf(this.size, this.bidirectional)
  }

  get channelWidth(): number {
    return Math.min(2.2, this.processRadius / 6)
  }

  /** The share of a channel that a process covers at each end. */
  get clearance(): number {
    return (1.3 * this.processRadius) / this.spacing
  }

  /** A position may lie between two processes; `lift` is outwards. */
  at(position: number, lift = 0): Point {
    const angle = (2 * Math.PI * (position - 1)) / this.size
    const distance = this.radius + lift
    return { x: this.centre.x + distance * Math.sin(angle), y: this.centre.y - distance * Math.cos(angle) }
  }

  /** The way in which a channel has room: outwards (1) or inwards (−1). */
  openSide(side: Side): number {
    return this.bidirectional && side === 'right' ? 1 : -1
  }

  /** `share` goes from 0 at the sender to 1 at the receiver, and `aside` towards the open side. */
  along({ from, side }: Channel, share: number, aside = 0): Point {
    const track = this.bidirectional ? 0.48 * this.processRadius : 0
    return this.at(from + (side === 'right' ? share : -share), this.openSide(side) * (track + aside))
  }

  /** A name's type size, such that it fits its process. */
  nameSize(name: string): number {
    return this.processRadius * Math.min(0.85, 2.2 / name.length)
  }
}
