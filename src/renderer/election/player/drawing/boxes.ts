import type { Point, Size } from './pen.ts'

/** An upright rectangle, by its centre. */
export type Box = Point & Size

export const overlap = (one: Box, other: Box): boolean =>
  2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.height + other.height

export function touchesDisc(box: Box, centre: Point, radius: number): boolean {
  const across = Math.max(0, Math.abs(box.x - centre.x) - box.width / 2)
  const down = Math.max(0, Math.abs(box.y - centre.y) - box.height / 2)
  return across * across + down * down < radius * radius
}

export const isWithin = ({ x, y, width, height }: Box, frame: Size): boolean =>
  x >= width / 2 && y >= height / 2 && x + width / 2 <= frame.width && y + height / 2 <= frame.height
