import type { Side } from '#shared/election/algorithm.ts'
import { type Box, isWithin, overlap, touchesDisc } from '../drawing/boxes.ts'
import type { Point, Size } from '../drawing/pen.ts'
import { type Channel, channelsOf } from '../state/selection.ts'
import { type Captions, planCaptions } from './caption-slots.ts'
import { idShortener, letterName, type NameLettering } from './names.ts'

const maxCaptioned = 24

/** The room in the middle, in ems of `centreSize`: the count of messages, and under it how the election stands. */
export const centreRows = {
  count: { y: -1.05, width: 6.5, height: 4.3 },
  standing: { y: 2.35, width: 10, height: 1.7 },
}

/** Where everything lies on a ring that fills a frame. Position 1 is at the top, and right is clockwise. */
export class RingLayout {
  readonly size: number
  readonly bidirectional: boolean
  readonly centre: Point
  readonly radius: number
  readonly processRadius: number
  /** From one process to the next, along the ring. */
  readonly spacing: number
  /** Absent where there is no room for them. */
  readonly captions: Captions | undefined
  /** The type size in the middle of the ring. */
  readonly centreSize: number
  /** Whether messages travel beside their channels, which are too short to hold them. */
  readonly crowded: boolean
  /** Enlarges captions and labels, for a projector. */
  readonly typeScale: number
  /** Cuts the middle out of any long id in a label. */
  readonly shorten: (text: string) => string
  private readonly frame: Size
  private readonly lettered: Box[]
  private readonly processes: Point[]

  constructor(frame: Size, size: number, bidirectional: boolean, typeScale = 1, names: string[] = []) {
    const half = Math.max(40, Math.min(frame.width, frame.height) / 2)
    this.crowded = size > 14 || half / size < 12
    this.frame = frame
    this.typeScale = typeScale
    this.size = size
    this.bidirectional = bidirectional
    this.centre = { x: frame.width / 2, y: frame.height / 2 }
    this.shorten = idShortener(names)

    // Outside a crowded two-way ring, the room goes to messages.
    const messagesOutside = this.crowded && bidirectional
    const widest = half - (messagesOutside ? 18 * typeScale : 8)
    const ways = Array.from({ length: size }, (_, index) => this.wayTo(index + 1))
    this.captions =
      size > maxCaptioned || messagesOutside
        ? undefined
        : planCaptions(frame, ways, widest, typeScale, names.map(this.shorten))
    const reach = this.captions?.reach ?? widest
    // On a small ring processes take more of the room, to keep their names legible.
    const ample = Math.min(0.19, Math.max(0.145, (22 * typeScale) / reach))
    const share = Math.min(ample, (2 * Math.PI * (size > maxCaptioned ? 0.33 : 0.25)) / size)
    this.radius = reach / (1 + 1.45 * share)
    this.processRadius = this.radius * share
    this.spacing = (2 * Math.PI * this.radius) / size
    this.centreSize = Math.min(this.radius / 8.5, Math.max(11 * typeScale, this.radius / 13))
    this.lettered = [...this.centreBoxes, ...(this.captions?.slots ?? [])]
    this.processes = ways.map((_, index) => this.at(index + 1))
  }

  get centreBoxes(): Box[] {
    const { centre, centreSize: em } = this
    return Object.values(centreRows).map(({ y, width, height }) => ({
      x: centre.x,
      y: centre.y + y * em,
      width: width * em,
      height: height * em,
    }))
  }

  /** Whether a label there would be in sight, and clear of the processes, their captions and the count. */
  hasRoomFor(box: Box): boolean {
    return (
      isWithin(box, this.frame) &&
      !this.lettered.some((other) => overlap(box, other)) &&
      !this.processes.some((process) => touchesDisc(box, process, 1.1 * this.processRadius))
    )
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

  /** The direction from the centre to a position, which may lie between two processes. */
  wayTo(position: number): Point {
    const angle = (2 * Math.PI * (position - 1)) / this.size
    return { x: Math.sin(angle), y: -Math.cos(angle) }
  }

  /** `lift` is outwards. */
  at(position: number, lift = 0): Point {
    const { x, y } = this.wayTo(position)
    return { x: this.centre.x + (this.radius + lift) * x, y: this.centre.y + (this.radius + lift) * y }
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

  letter(name: string): NameLettering {
    return letterName(name, this.shorten(name), this.processRadius)
  }
}
