import { originOf, targetOf } from '../../download/target.ts'
import type { WorkerPool } from '../../pool/pool.ts'
import type { Outcome } from '../../pool/task.ts'
import type { Measure, Probe } from './session.ts'

export interface EndlessProbe extends Probe {
  origin: string
}

interface Table {
  urls: string[]
  turn: number
  /** Failures since the last success. */
  strikes: number
}

const restAfterFailureMilliseconds = 500

/** The handout's infinite tables: each host's links, over and over, until every one of them fails. */
export class EndlessList<Kind extends EndlessProbe = EndlessProbe> {
  private readonly tables = new Map<string, Table>()
  private fed: { pool: WorkerPool<Kind>; onExhausted(): void } | undefined

  constructor(urls: string[]) {
    for (const [origin, group] of Map.groupBy(urls, (url) => targetOf(url).origin))
      this.tables.set(origin, { urls: group, turn: 0, strikes: 0 })
  }

  get origins(): string[] {
    return [...this.tables.keys()]
  }

  /** A host is owed a bounded number of links, one more as each ends, so that redirects cannot pile up elsewhere. */
  feed(pool: WorkerPool<Kind>, onExhausted: () => void): void {
    this.fed = { pool, onExhausted }
    for (const origin of this.tables.keys()) pool.expect(origin, Math.min(pool.workers, pool.hostAt(origin).cap + 1))
  }

  next(origin: string): EndlessProbe {
    const table = this.tables.get(origin) as Table
    return { origin, url: table.urls[table.turn++ % table.urls.length] }
  }

  settle({ origin }: Kind, { failure }: Measure, { finalUrl }: Outcome): void {
    if (!this.fed) return
    const { pool, onExhausted } = this.fed
    const table = this.tables.get(origin) as Table
    if (!failure) table.strikes = 0
    else if (failure.status !== 'refused') table.strikes++
    // A failure costs next to nothing, so without a rest it would be asked for again at full speed.
    const lane = failure && failure.status !== 'skipped' ? pool.hostAt(originOf(finalUrl)) : undefined
    if (lane?.isPolite) {
      lane.restUntil(performance.now() + restAfterFailureMilliseconds)
      pool.review(lane)
    }
    if (table.strikes < table.urls.length + 2) pool.expect(origin, 1)
    if (pool.unfinished === 0) onExhausted()
  }
}
