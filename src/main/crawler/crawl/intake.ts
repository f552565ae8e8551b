import type { ListBatch } from '#main/download/lists/read-list.ts'
import { targetOf } from '#main/download/target.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import type { BadLine, ListColumn } from '#shared/crawler/list.ts'
import type { Problem } from '#shared/problem.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { Link } from '../storage/record-format.ts'
import type { Frontier } from './frontier.ts'
import { isRead, markRead } from './last-run.ts'
import type { Sources } from './sources.ts'

const maxBadLines = 100

/** Takes the files of earlier runs and then those of the list into the frontier, and knows how far it has got. */
export class Intake {
  isReading = true
  /** The part of the list that has been read. */
  fraction = 0
  private readonly record: CrawlRecord
  private readonly sources: Sources
  private readonly frontier: Frontier
  private readonly badLines: BadLine[] = []
  private badLineCount = 0
  private column: ListColumn | undefined
  private unread: Problem | undefined
  /** The failures that another list left in the folder. They stay in the record, but are not held against this list. */
  private readonly failedUnlisted: Set<string> | undefined

  constructor(record: CrawlRecord, sources: Sources, frontier: Frontier) {
    this.record = record
    this.sources = sources
    this.frontier = frontier
    this.unread = isRead(record) ? undefined : (sources.obstacle() ?? { code: 'list-unread' })
    if (sources.list && sources.sites.length === 0 && record.note('hasOtherSources')) this.failedUnlisted = new Set()
  }

  get progress(): Pick<CrawlProgress, 'unread' | 'column' | 'failedUnlisted' | 'badLines' | 'badLineCount'> {
    const { unread, column, badLineCount } = this
    const failedUnlisted = this.isReading ? undefined : this.failedUnlisted?.size
    return { unread, column, failedUnlisted, badLines: [...this.badLines], badLineCount }
  }

  restore(file: Link): void {
    if (file.status === 'failed') this.failedUnlisted?.add(file.url)
    this.frontier.restore(file)
  }

  take({ links, badLines, fraction, column }: ListBatch): void {
    for (const url of links) this.frontier.add(url)
    if (this.failedUnlisted?.size) for (const link of links) this.failedUnlisted.delete(targetOf(link).url)
    this.frontier.logins.noteIn(this.record)
    this.column = column
    this.badLines.push(...badLines.slice(0, maxBadLines - this.badLines.length))
    this.badLineCount += badLines.length
    this.fraction = fraction
  }

  /** The list has been read to its end. */
  end(): void {
    this.isReading = false
    this.unread &&= this.sources.obstacle()
    if (!this.unread) markRead(this.record)
  }
}
