export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface Paint {
  fill?: string
  stroke?: string
  width?: number
  dashed?: boolean
}

export interface Lettering {
  size: number
  colour: string
  bold?: boolean
  align?: 'start' | 'middle' | 'end'
}

/** What a drawing needs, so that one piece of code draws for the window, a PNG and the report's SVG. */
export interface Pen {
  /** Closed where it is filled. */
  path(points: Point[], paint: Paint): void
  box(centre: Point, size: Size, corner: number, paint: Paint): void
  /** Centred on `at.y`. */
  text(text: string, at: Point, lettering: Lettering): void
}

export interface Drawing extends Size {
  draw(pen: Pen): void
}

export const fontFamily = 'Inter Variable, sans-serif'

/** From the middle of a line of figures down to its baseline, in ems. */
export const baselineDrop = 0.36

export function disc(pen: Pen, centre: Point, radius: number, paint: Paint): void {
  pen.box(centre, { width: 2 * radius, height: 2 * radius }, radius, paint)
}

export function arrowhead(pen: Pen, tip: Point, heading: number, length: number, fill: string): void {
  const barb = (turn: number): Point => ({
    x: tip.x - length * Math.cos(heading + turn),
    y: tip.y - length * Math.sin(heading + turn),
  })
  pen.path([tip, barb(0.42), barb(-0.42)], { fill })
}
