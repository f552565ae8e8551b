import { statfsSync } from 'node:fs'
import type { Problem } from '#shared/problem.ts'
import type { Carrier } from './carrier.ts'

const secondsBetweenTries = 1
/** Room that must appear before a full disk is tried again unasked. */
const worthTryingBytes = 16_384

/** Pauses a crawl, for the user or for a full disk, and lifts the second kind when room appears. */
export class Brake {
  reason: Problem | undefined
  private readonly carrier: Carrier
  private readonly folder: string | undefined
  private lifted: PromiseWithResolvers<void> | undefined
  /** Since when nothing could be saved, and the room that was not enough. */
  private full: { since: number; freeBytes: number; checkedAt: number } | undefined

  constructor(carrier: Carrier, folder: string | undefined) {
    this.carrier = carrier
    this.folder = folder
  }

  /** For how long the disk has been full. */
  get fullSeconds(): number {
    return this.full && this.reason?.code === 'disk-full' ? (performance.now() - this.full.since) / 1000 : -1
  }

  pause(): void {
    this.reason = { code: 'crawl-paused' }
    this.carrier.pause()
  }

  onDiskFull(): void {
    const now = performance.now()
    this.full = { since: this.full?.since ?? now, freeBytes: this.freeBytes(), checkedAt: now }
    this.reason ??= { code: 'disk-full' }
    this.carrier.pause()
  }

  onSaved(): void {
    if (!this.reason) this.full = undefined
  }

  resume(): void {
    this.reason = undefined
    this.lifted?.resolve()
    this.lifted = undefined
    this.carrier.resume()
  }

  /** To be called often. */
  check(): void {
    const { full } = this
    if (!full || this.reason?.code !== 'disk-full' || performance.now() < full.checkedAt + secondsBetweenTries * 1000)
      return
    full.checkedAt = performance.now()
    if (this.freeBytes() >= full.freeBytes + worthTryingBytes) this.resume()
  }

  /** Resolves at the next `resume`, or at once if nothing is paused. */
  async released(): Promise<void> {
    if (this.reason) await (this.lifted ??= Promise.withResolvers()).promise
  }

  private freeBytes(): number {
    try {
      const { bavail, bsize } = statfsSync(this.folder ?? '.')
      return bavail * bsize
    } catch {
      return 0
    }
  }
}
