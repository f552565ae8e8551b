import type { SocketEvent } from '#main/download/settings.ts'
import { type ErrorCause, errorCauses, type PeakCounts } from './settings.ts'

/** The handout's counters, kept from the events of real sockets. */
export class ConnectionCounter {
  private readonly openedAt: number[] = []
  private closed = 0
  private maxOpen = 0
  private errors = 0
  private readonly errorsByCause = Object.fromEntries(
    errorCauses.map((cause) => [cause, 0]),
  ) as PeakCounts['errorsByCause']
  private readonly windowSeconds: number

  constructor(windowSeconds: number) {
    this.windowSeconds = windowSeconds
  }

  get active(): number {
    return this.openedAt.length - this.closed
  }

  onSocket(event: SocketEvent, seconds: number): void {
    if (event === 'open') this.openedAt.push(seconds)
    else if (event === 'close') this.closed++
    this.maxOpen = Math.max(this.maxOpen, this.active)
  }

  onError(cause: ErrorCause): void {
    this.errors++
    this.errorsByCause[cause]++
  }

  /** Over the window that ends at that time. */
  rateAt(seconds: number): number {
    const lastBy = (time: number): number => this.openedAt.findLastIndex((opened) => opened <= time)
    return (lastBy(seconds) - lastBy(seconds - this.windowSeconds)) / this.windowSeconds
  }

  countsAt(seconds: number): PeakCounts {
    const { openedAt, closed, active, maxOpen, errors } = this
    const errorsByCause = { ...this.errorsByCause }
    const connectionsPerSecond = this.rateAt(seconds)
    return { opened: openedAt.length, closed, active, maxOpen, errors, errorsByCause, connectionsPerSecond }
  }
}
