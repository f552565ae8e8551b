import type { WorkerPool } from '#main/download/pool/pool.ts'
import type { TaskResult } from '#main/download/pool/task.ts'
import { originOf, targetOf } from '#main/download/target.ts'
import type { Counts } from '#shared/lab/run.ts'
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

/** The handout's infinite tables: each host's links, over and over, without those that prove dead. */
export class EndlessList<Kind extends EndlessProbe = EndlessProbe> {
  private readonly tables = new Map<string, Table>()
  private readonly served = new Set<string>()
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

  /** Adds a download to `counts`, and asks for the next. */
  settle({ origin, url }: Kind, { failure }: Measure, { finalUrl, head }: TaskResult, counts?: Counts): void {
    if (!this.fed) return
    const { pool, onExhausted } = this.fed
    const table = this.tables.get(origin) as Table
    const mayBeLoad =
      failure?.status === 'refused' || failure?.problem.code === 'http-server-error' || this.served.has(url)
    if (counts) counts[failure ? 'errors' : 'downloads']++
    if (counts && failure && mayBeLoad) counts.loadErrors = (counts.loadErrors ?? 0) + 1

    // Kept, a dead link would hold up the good ones of its host with a rest at every turn.
    const isDead = !!failure && !mayBeLoad && (!!head || failure.status === 'skipped')
    if (isDead && this.drop(table, url)) return pool.expect(origin, 1)
    if (!failure) {
      table.strikes = 0
      this.served.add(url)
    } else if (failure.status !== 'refused') table.strikes++
    // A failure costs next to nothing, so without a rest it would be asked for again at full speed.
    const host = failure && failure.status !== 'skipped' ? pool.hostAt(originOf(finalUrl)) : undefined
    if (host?.isPolite) {
      host.restUntil(performance.now() + restAfterFailureMilliseconds)
      pool.review(host)
    }
    if (table.strikes < table.urls.length + 2) pool.expect(origin, 1)
    if (pool.unfinished === 0) onExhausted()
  }

  /** Tells whether the link is out of its table. The last one stays, since downloads are already announced. */
  private drop({ urls }: Table, url: string): boolean {
    const place = urls.indexOf(url)
    if (place < 0) return true
    return urls.length > 1 && urls.splice(place, 1).length > 0
  }
}
