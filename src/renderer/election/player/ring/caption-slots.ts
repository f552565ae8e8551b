import { type Box, overlap } from '../drawing/boxes.ts'
import type { Lettering, Point, Size } from '../drawing/pen.ts'
import { leastScale, textWidth } from '../drawing/text-width.ts'

export const captionLeading = 1.2

/** The room kept for one process's caption. It is the same at every step, so that nothing jumps. */
export interface CaptionSlot extends Box {
  align: Lettering['align']
  /** Its role above its state, both on one line, or only one of them. */
  holds: 'two-lines' | 'one-line' | 'gist'
}

export interface Captions {
  size: number
  /** From the centre to the far edge of a process. */
  reach: number
  slots: CaptionSlot[]
}

interface Style {
  size: number
  /** The width of a line. */
  ems: number
  brief: boolean
}

const smallestSize = 10
/** Captions are left out where they would shrink the ring below this share of what it could be, or this reach. */
const leastShare = 0.68
const leastReach = 75
const frameMargin = 5
/** Holds the name of any role. */
const roleEms = 5.2

/** A slot beside the origin, on the side that `way` points to. */
function slotTowards(way: Point, { size, ems, brief }: Style): CaptionSlot {
  const side = Math.abs(way.x) < 0.12 ? 0 : Math.sign(way.x)
  const holds = brief ? 'gist' : side === 0 ? 'one-line' : 'two-lines'
  const width = size * (holds === 'one-line' ? ems + 5 : ems)
  const height = size * captionLeading * (holds === 'two-lines' ? 2 : 1)
  const align = side === 0 ? 'middle' : side > 0 ? 'start' : 'end'
  return {
    x: (side * width) / 2 + 0.45 * size * way.x,
    y: way.y * (height / 2 + 0.45 * size),
    width,
    height,
    align,
    holds,
  }
}

/** The largest ring that leaves room for captions in that style, unless they would then collide. */
function fit(frame: Size, ways: Point[], widest: number, style: Style): Captions | undefined {
  const offsets = ways.map((way) => slotTowards(way, style))
  const limits = offsets.flatMap(({ x, y, width, height }, index) => [
    ((frame.width - width) / 2 - frameMargin - Math.abs(x)) / Math.abs(ways[index].x),
    ((frame.height - height) / 2 - frameMargin - Math.abs(y)) / Math.abs(ways[index].y),
  ])
  const reach = Math.min(widest, ...limits)
  const slots = offsets.map((slot, index) => ({
    ...slot,
    x: frame.width / 2 + reach * ways[index].x + slot.x,
    y: frame.height / 2 + reach * ways[index].y + slot.y,
  }))
  const collide = slots.some((slot, index) => slots.slice(0, index).some((other) => overlap(slot, other)))
  return collide || reach < Math.max(leastShare * widest, leastReach) ? undefined : { size: style.size, reach, slots }
}

/** The widest gist of a built-in algorithm is an id, and the length of a list. */
const emsFor = (ids: string[]): number =>
  Math.max(roleEms, ...ids.map((id) => leastScale * textWidth(`min ${id} (${ids.length})`, 1)))

/** The fullest and largest captions that fit. `ways` point from the centre to each process, and `ids` are as shown. */
export function planCaptions(
  frame: Size,
  ways: Point[],
  widest: number,
  typeScale: number,
  ids: string[],
): Captions | undefined {
  const largest = Math.max(smallestSize, Math.min(widest / 18, (0.8 * widest) / ways.length))
  const least = emsFor(ids)
  for (const brief of [false, true])
    for (let size = largest; size >= smallestSize; size -= 0.5) {
      const [narrow, wide] = [least, least + 4.8].map((ems) =>
        fit(frame, ways, widest, { size: size * typeScale, ems, brief }),
      )
      if (narrow) return wide?.reach === narrow.reach ? wide : narrow
    }
  return undefined
}
