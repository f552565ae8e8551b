import { maxPoints } from '#shared/lab/run.ts'

/** A series of at most `maxPoints`, however long it grows: each time it fills, its points merge in pairs. */
export class BoundedSeries<Point> {
  points: Point[] = []
  private readonly merge: (earlier: Point, later: Point) => Point
  /** How many additions make one point, and how many more the last point takes. */
  private stride = 1
  private room = 0

  /** By default the later point stands for both, which suits running totals. */
  constructor(merge = (_earlier: Point, later: Point): Point => later) {
    this.merge = merge
  }

  add(point: Point): void {
    if (this.room > 0) {
      this.room--
      this.points.push(this.merge(this.points.pop() as Point, point))
      return
    }
    if (this.points.length === maxPoints) {
      const { points } = this
      this.points = points.flatMap((later, index) => (index % 2 ? [this.merge(points[index - 1], later)] : []))
      this.stride *= 2
    }
    this.points.push(point)
    this.room = this.stride - 1
  }
}
