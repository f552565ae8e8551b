import type { RunSummary } from '#shared/election/run.ts'

/** A mean and a spread, kept in the form that loses no precision (Welford's, and Chan's to merge). */
class Moments {
  count = 0
  mean = 0
  /** The sum of the squared distances to the mean. */
  squares = 0

  add(mean: number, count = 1, squares = 0): void {
    const distance = mean - this.mean
    const share = count / (this.count + count)
    this.squares += squares + distance * distance * this.count * share
    this.mean += distance * share
    this.count += count
  }

  /** Half the width of the mean's 95% confidence interval. */
  get margin(): number | null {
    const { count, squares } = this
    return count < 2 ? null : studentQuantile(count - 1) * Math.sqrt(squares / (count - 1) / count)
  }
}

/** Student's t at 97.5%: its series in 1/freedom is within 0.02% from five degrees of freedom on. */
function studentQuantile(freedom: number): number {
  const series = [1.5895, 2.5558, 2.8225, 2.3723, 1.959_964].reduce((sum, term) => sum / freedom + term)
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? series
}

/** The length of a tally as numbers. */
export const tallyLength = 13

/** What some runs of one cell add up to. */
export class Tally {
  readonly messages = new Moments()
  readonly time = new Moments()
  readonly phases = new Moments()
  minMessages = Infinity
  maxMessages = 0
  unsafe = 0
  leaderless = 0
  unfinished = 0
  failingSeed = Infinity

  addRun({ messages, time, phases, safety, liveness, ending }: RunSummary, seed: number): void {
    this.messages.add(messages)
    this.time.add(time)
    this.phases.add(phases)
    this.minMessages = Math.min(this.minMessages, messages)
    this.maxMessages = Math.max(this.maxMessages, messages)
    if (safety === 'holds' && liveness === 'holds') return
    if (safety === 'violated') this.unsafe++
    if (liveness === 'violated') this.leaderless++
    if (ending !== 'finished') this.unfinished++
    this.failingSeed = Math.min(this.failingSeed, seed)
  }

  toNumbers(): number[] {
    const moments = [this.messages, this.time, this.phases].flatMap(({ mean, squares }) => [mean, squares])
    const { minMessages, maxMessages, unsafe, leaderless, unfinished, failingSeed } = this
    return [this.messages.count, minMessages, maxMessages, unsafe, leaderless, unfinished, failingSeed, ...moments]
  }

  addNumbers(numbers: Iterable<number>): void {
    const [runs, minMessages, maxMessages, unsafe, leaderless, unfinished, failingSeed, ...moments] = numbers
    for (const [rank, measure] of [this.messages, this.time, this.phases].entries())
      measure.add(moments[2 * rank], runs, moments[2 * rank + 1])
    this.minMessages = Math.min(this.minMessages, minMessages)
    this.maxMessages = Math.max(this.maxMessages, maxMessages)
    this.unsafe += unsafe
    this.leaderless += leaderless
    this.unfinished += unfinished
    this.failingSeed = Math.min(this.failingSeed, failingSeed)
  }
}
