import type { Replay } from '#shared/election/replay/replay.ts'

/** The steps of one run, or of two merged in the order of time. A position counts the steps taken in all. */
export class Timeline {
  readonly replays: readonly Replay[]
  readonly length: number
  /** By position: how many of those steps are the first run's. */
  private readonly firstSteps: Int32Array

  constructor(replays: readonly Replay[]) {
    const [first, second] = replays
    this.replays = replays
    this.length = replays.reduce((sum, { length }) => sum + length, 0)
    this.firstSteps = new Int32Array(this.length + 1)
    for (let position = 0, step = 0; position < this.length; position++) {
      const other = position - step
      const otherIsOver = !second || other === second.length
      if (otherIsOver || (step < first.length && first.timeOf(step + 1) <= second.timeOf(other + 1))) step++
      this.firstSteps[position + 1] = step
    }
  }

  stepOf(run: number, position: number): number {
    const first = this.firstSteps[Math.min(position, this.length)]
    return run === 0 ? first : Math.min(position, this.length) - first
  }

  /** The position at which a run has just taken a step. Past its last step, the end. */
  positionOf(run: number, step: number): number {
    let position = Math.min(step, this.length)
    while (position < this.length && this.stepOf(run, position) < step) position++
    return position
  }

  timeOf(position: number): number {
    return Math.max(0, ...this.replays.map((replay, run) => replay.timeOf(this.stepOf(run, position))))
  }

  positionAt(time: number): number {
    return this.replays.reduce((sum, replay) => sum + replay.stepAtTime(time), 0)
  }

  /** Where playing goes on from once it reaches the end, for a run that loops. */
  get loopsBackTo(): number | undefined {
    return this.replays.length === 1 ? this.replays[0].result.loop?.lastStep : undefined
  }
}
