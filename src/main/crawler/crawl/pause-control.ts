import { statfsSync } from 'node:fs'
import type { Problem } from '#shared/problem.ts'
import type { CrawlPool } from './crawl-pool.ts'

const secondsBetweenTries = 1
/** Room that must appear before a full disk is tried again unasked. */
const worthTryingBytes = 16_384

export function freeBytesIn(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder)
    return bavail * bsize
  } catch {
    return 0
  }
}

/** Pauses a crawl, for the user or for a full disk, and lifts the second kind when room appears. */
export class PauseControl {
  reason: Problem | undefined
  private readonly pool: CrawlPool
  private readonly folder: string
  private lifted: PromiseWithResolvers<void> | undefined
  /** Since when nothing could be saved, and the room that was not enough. */
  private full: { since: number; freeBytes: number; checkedAt: number } | undefined

  constructor(pool: CrawlPool, folder = '.') {
    this.pool = pool
    this.folder = folder
  }

  /** For how long the disk has been full. */
  get fullSeconds(): number {
    return this.full && this.reason?.code === 'disk-full' ? (performance.now() - this.full.since) / 1000 : -1
  }

  pause(): void {
    this.reason = { code: 'crawl-paused' }
    this.pool.pause()
  }

  onDiskFull(): void {
    const now = performance.now()
    this.full = { since: this.full?.since ?? now, freeBytes: freeBytesIn(this.folder), checkedAt: now }
    this.reason ??= { code: 'disk-full' }
    this.pool.pause()
  }

  onSaved(): void {
    if (!this.reason) this.full = undefined
  }

  resume(): void {
    this.reason = undefined
    this.lifted?.resolve()
    this.lifted = undefined
    this.pool.resume()
  }

  /** To be called often. */
  check(): void {
    const { full } = this
    if (!full || this.reason?.code !== 'disk-full' || performance.now() < full.checkedAt + secondsBetweenTries * 1000)
      return
    full.checkedAt = performance.now()
    if (freeBytesIn(this.folder) >= full.freeBytes + worthTryingBytes) this.resume()
  }

  /** Resolves at the next `resume`, or at once if nothing is paused. */
  async released(): Promise<void> {
    if (this.reason) await (this.lifted ??= Promise.withResolvers()).promise
  }
}
