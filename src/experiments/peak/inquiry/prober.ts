import { percentile } from '#main/lab/session/statistics.ts'
import { type Attempt, delayOf, isAccepted, isPending, isRefused, median } from '../attempts.ts'
import type { Ramp } from '../ramp.ts'
import { Interruption, type Line } from './line.ts'

/** After this long without a request, a cap on the requests of a second has forgotten them. */
export const quietSeconds = 1.1
/** Polls are few enough in a second not to earn a ban. */
export const pollSeconds = 0.07
const batchSize = 16
/** A server that answers promptly is waited for this long. */
const answerSeconds = 10

/** The time in which a server that turned this client away began to take it again. */
export interface Reopening {
  polls: Attempt[]
  /** The last poll turned away before one was taken, if any was. */
  lastDenied?: Attempt
  /** Absent if none was taken in time. */
  firstTaken?: Attempt
}

export const reopenedAt = (lastDenied: Attempt, firstTaken: Attempt): number =>
  (lastDenied.sentAt + firstTaken.sentAt) / 2

/** Polls until one is taken or `mayGoOn` says no. `verdictOf` gives nothing while a poll's fate is open. */
export async function pollUntilTaken(
  line: Line,
  verdictOf: (poll: Attempt) => boolean | undefined,
  mayGoOn: (polls: Attempt[]) => boolean,
  { needsDenial = false } = {},
): Promise<Reopening> {
  const polls: Attempt[] = []
  const found = (): number => {
    const from = needsDenial ? polls.findIndex((poll) => verdictOf(poll) === false) : 0
    return from < 0 ? -1 : polls.findIndex((poll, index) => index >= from && verdictOf(poll))
  }
  while (found() < 0 && mayGoOn(polls)) {
    polls.push(line.open(false))
    await line.sleep(Math.max(pollSeconds, 0.02 * (line.now() - polls[0].sentAt)))
  }
  // An earlier poll may have its answer later.
  while (polls.slice(0, found() + 1).some((poll) => verdictOf(poll) === undefined)) await line.sleep(0.01)
  const index = found()
  const before = index < 0 ? polls : polls.slice(0, index)
  return { polls, firstTaken: polls[index], lastDenied: before.findLast((poll) => verdictOf(poll) === false) }
}

/** Makes requests of one server, and knows how that server shows that it has taken one. */
export class Prober {
  readonly line: Line
  readonly ramp: Ramp
  /** How long a server that turns every request away is waited for. */
  readonly outageSeconds: number
  /** The server refuses nothing: it turns a request away by leaving it waiting. */
  private readonly queues: boolean
  /** How long a refusal takes to come. A ramp's own haste makes it look longer. */
  private refusalSeconds: number

  constructor(line: Line, ramp: Ramp, outageSeconds: number) {
    this.line = line
    this.ramp = ramp
    this.outageSeconds = outageSeconds
    this.queues = ramp.refusals.length === 0
    this.refusalSeconds = percentile(ramp.refusals.map(delayOf), 0.1)
  }

  /** Where refusals come well before other answers, a request that has outlasted them has been taken. */
  private get patience(): number {
    if (this.queues) return 1 + 4 * this.ramp.quickestSeconds
    const seconds = 0.1 + 3 * this.refusalSeconds
    return this.ramp.answerSeconds > 2 * seconds ? seconds : answerSeconds
  }

  readonly isTaken = (attempt: Attempt): boolean => (this.queues ? isAccepted(attempt) : !isRefused(attempt))

  /** Whether it was taken, or nothing while that is still open. */
  readonly verdictOf = (attempt: Attempt): boolean | undefined =>
    isPending(attempt) && this.line.now() < attempt.sentAt + this.patience ? undefined : this.isTaken(attempt)

  /** Sends requests as fast as their answers can be heard, until enough are refused, and waits for their fate. */
  async send(count: number, isHeld: boolean, enoughRefusals = Infinity): Promise<Attempt[]> {
    const attempts: Attempt[] = []
    while (attempts.length < count) {
      if (attempts.push(this.line.open(isHeld)) % batchSize > 0) continue
      await this.line.sleep(0)
      if (attempts.filter(isRefused).length >= enoughRefusals) break
    }
    await this.settle(attempts)
    return attempts
  }

  async settle(attempts: Attempt[]): Promise<void> {
    do await this.line.sleep(attempts.length > 1 ? 0.005 : 0.001)
    while (attempts.some((attempt) => this.verdictOf(attempt) === undefined))
    const delays = attempts.filter(isRefused).map(delayOf)
    if (delays.length >= 4) this.refusalSeconds = Math.min(this.refusalSeconds, median(delays))
  }

  /** Closes everything, and polls until the server takes a request or has refused for too long. */
  async reopening(): Promise<Reopening> {
    await this.line.hangUp()
    const until = this.line.now() + this.outageSeconds
    return pollUntilTaken(this.line, this.verdictOf, () => this.line.now() < until)
  }

  /** Leaves the server with nothing of ours, willing, and rested for that long. */
  async reset(restSeconds: number): Promise<void> {
    if (!(await this.reopening()).firstTaken) throw new Interruption()
    await this.line.hangUp()
    await this.line.sleep(restSeconds)
  }
}
