import type { Jump } from '#main/download/pool/task.ts'
import { detached, originOf } from '#main/download/target.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { Link } from '../storage/record-format.ts'
import type { CrawlPool, CrawlTask } from './crawl-pool.ts'
import type { Logins } from './logins.ts'
import { Overflow } from './overflow.ts'

/** Links are remembered, and queued, in memory up to this many characters each; the rest go to disk. */
const memoryCharacters = 2_500_000
const characterCost = (url: string): number => url.length + 60
const refillCount = 16

/** The files of a crawl: each URL is queued once, and memory does not follow their number. */
export class Frontier {
  readonly logins: Logins
  /** Files with no result yet. */
  unfinished = 0
  private readonly record: CrawlRecord
  private readonly pool: CrawlPool
  private readonly seen = new Set<string>()
  private seenCost = 0
  private queuedCost = 0
  private overflow: Overflow | undefined

  constructor(record: CrawlRecord, pool: CrawlPool, logins: Logins) {
    this.logins = logins
    this.record = record
    this.pool = pool
  }

  /** Records and queues a file, unless it is known. */
  add(link: string, referer?: string, publicOnly = false): void {
    const added = this.admit(link, referer, publicOnly)
    if (added) this.queue(added)
  }

  /** Records a file that its page forbids. */
  forbid(link: string, referer: string): void {
    const added = this.admit(link, referer, true)
    if (added) this.record.update(added, { status: 'skipped', problem: { code: 'robots-tag' } })
  }

  /** Takes up a file of an earlier run. */
  restore(link: Link): void {
    this.see(link.url)
    if (link.status === 'pending') this.queue(link)
  }

  /** The pool's `refill`. */
  refill(origin: string, jump?: Jump): CrawlTask[] {
    // A scheduler that visits thousands of hosts in turn would otherwise bring a batch of each into memory.
    const count = this.queuedCost < 1.2 * memoryCharacters ? refillCount : 1
    const links = this.overflow?.take(origin, count, jump).map((id) => this.record.get(id)) ?? []
    for (const { url } of links) this.queuedCost += characterCost(url)
    return links.map((link) => this.taskOf(link))
  }

  onFinished({ url }: Link): void {
    this.unfinished--
    this.queuedCost -= characterCost(url)
  }

  taskOf(link: Link): CrawlTask {
    const { url, referer, publicOnly, kind } = link
    const authorization = this.logins.find(url)
    return {
      url,
      referer,
      publicOnly,
      authorization,
      isPage: kind !== 'file',
      link,
      stored: undefined,
      page: undefined,
    }
  }

  close(): void {
    this.overflow?.close()
  }

  private admit(link: string, referer: string | undefined, publicOnly: boolean): Link | undefined {
    const url = this.logins.strip(link)
    return this.see(url) ? this.record.add(url, 'file', 0, referer, publicOnly) : undefined
  }

  private see(url: string): boolean {
    if (this.seen.has(url)) return false
    if (this.seenCost > memoryCharacters) return (this.overflow ??= new Overflow()).see(url)
    this.seenCost += characterCost(url)
    this.seen.add(url)
    return true
  }

  private queue(link: Link): void {
    const origin = originOf(link.url)
    this.unfinished++
    if (this.queuedCost < memoryCharacters && !this.pool.hosts.get(origin)?.queue.expected) {
      this.queuedCost += characterCost(link.url)
      // By now few links of each batch stay in memory.
      if (this.overflow) link.url = detached(link.url)
      return this.pool.add(this.taskOf(link))
    }
    this.pool.expect(origin, 1)
    this.overflow ??= new Overflow()
    this.overflow.park(this.pool.hosts.get(origin)?.origin ?? origin, link.id)
  }
}
