import type { Limit } from '#shared/election/verifier/verify.ts'

export class LimitReached extends Error {
  readonly limit: Limit

  constructor(limit: Limit) {
    super(limit.kind)
    this.limit = limit
  }
}

export function catchLimit(action: () => void): Limit | undefined {
  try {
    action()
    return undefined
  } catch (error) {
    if (error instanceof LimitReached) return error.limit
    throw error
  }
}

/** The engine has no clock, so its caller lends it one. */
export interface Supervisor {
  /** In seconds, from any origin. */
  now(): number
  isCancelled(): boolean
}

export interface Observer<Progress> extends Supervisor {
  report(snapshot: () => Progress): void
}

const workBetweenChecks = 5000

/** Counts the work of a search, and stops it at its limits. */
export class Budget {
  /** About the number of steps taken. */
  work = 0
  /** What the search holds at present. */
  bytes = (): number => 0
  onCheck = (): void => undefined
  private nextCheck = 0
  private readonly supervisor: Supervisor
  private readonly limits: { seconds: number; megabytes: number }
  private readonly start: number

  constructor(limits: { seconds: number; megabytes: number }, supervisor: Supervisor) {
    this.limits = limits
    this.supervisor = supervisor
    this.start = supervisor.now()
  }

  get seconds(): number {
    return this.supervisor.now() - this.start
  }

  spend(work: number): void {
    if ((this.work += work) >= this.nextCheck) this.check()
  }

  check(): void {
    this.nextCheck = this.work + workBetweenChecks
    this.onCheck()
    this.stopIfCancelled()
    const { seconds, megabytes } = this.limits
    if (this.bytes() > megabytes * 1e6) throw new LimitReached({ kind: 'memory', value: megabytes })
    if (this.seconds > seconds) throw new LimitReached({ kind: 'time', value: seconds })
  }

  stopIfCancelled(): void {
    if (this.supervisor.isCancelled()) throw new LimitReached({ kind: 'cancelled', value: 0 })
  }
}
