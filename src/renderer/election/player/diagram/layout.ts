import type { Replay } from '#shared/election/replay/replay.ts'
import type { Point, Size } from '../drawing/pen.ts'

const maxStepsInSight = 1200
const minStepsInSight = 60
const pixelsPerStepOnRow = 16

/**
 * The stretch of time that a diagram of that width shows around `time`. A long run is cut into overlapping pages,
 * as is one whose messages would be shorter than `pixelsPerUnit`.
 */
export function pageAt(replay: Replay, width: number, time: number, pixelsPerUnit = 0): { from: number; span: number } {
  const duration = Math.max(1, replay.timeOf(replay.length))
  const steps = Math.min(maxStepsInSight, (replay.size * Math.max(width, 200)) / pixelsPerStepOnRow)
  const holding = (count: number): number => duration * Math.min(1, count / replay.length)
  const span = Math.min(holding(steps), Math.max(holding(minStepsInSight), (width + 1) / pixelsPerUnit))
  const stride = 0.8 * span
  return { from: Math.max(0, Math.min(Math.floor(time / stride - 0.125) * stride, duration - span)), span }
}

/** Time runs to the right, and each process has a row. */
export class DiagramLayout {
  readonly replay: Replay
  readonly from: number
  readonly to: number
  readonly typeSize: number
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
  readonly rowHeight: number
  /** Whether the rows are far enough apart to mark each event. */
  readonly detailed: boolean

  constructor(replay: Replay, { width, height }: Size, from: number, span: number) {
    const longestName = Math.max(...replay.processes(0).map(({ name }) => name.length))
    this.replay = replay
    this.from = from
    this.to = from + span
    this.typeSize = Math.max(10, Math.min(16, height / 19))
    this.left = this.typeSize * (2.2 + 0.62 * longestName)
    this.right = width - 1.8 * this.typeSize
    this.top = 4
    this.bottom = height - 2.1 * this.typeSize
    this.rowHeight = (this.bottom - this.top) / replay.size
    this.detailed = this.rowHeight >= 5
  }

  /** The last step before those in sight. */
  get opening(): number {
    return this.from > 0 ? this.replay.stepAtTime(this.from - 0.001) : 0
  }

  /** The steps in sight. */
  get steps(): number[] {
    const first = this.opening + 1
    const length = Math.min(3 * maxStepsInSight, this.replay.stepAtTime(this.to) - first + 1)
    return Array.from({ length }, (_, offset) => first + offset)
  }

  x(time: number): number {
    return this.left + ((this.right - this.left) * (time - this.from)) / (this.to - this.from)
  }

  y(position: number): number {
    return this.top + (position - 0.5) * this.rowHeight
  }

  pointOf(step: number): Point {
    return { x: this.x(this.replay.timeOf(step)), y: this.y(this.replay.trace.steps.process[step - 1] + 1) }
  }

  stepNearest({ x, y }: Point): number | undefined {
    const distances = this.steps.map((step) => {
      const point = this.pointOf(step)
      return { step, distance: Math.hypot(point.x - x, point.y - y) }
    })
    return distances.sort((a, b) => a.distance - b.distance).at(0)?.step
  }
}
