import { isFinished } from '#shared/crawler/finished.ts'
import type { CrawlSummary } from '#shared/crawler/results.ts'
import type { LastRun } from './crawl/last-run.ts'
import { whyUnread } from './crawl/sources.ts'
import { lostFiles } from './storage/lost-files.ts'
import { RecordReader } from './storage/record-reader.ts'

/** What a folder's record says, held against its list and its files as they are now. */
export async function summarise(folder: string): Promise<CrawlSummary> {
  const record = new RecordReader(folder)
  try {
    const { totals, causes, isDiscarded: discarded, holders } = record
    let missing = 0
    for await (const ids of lostFiles(record, folder)) missing += ids.length
    const remainder = { ...totals, missing, unread: whyUnread(record.note<LastRun>('run')?.sources) }
    return { ...remainder, finished: isFinished(remainder), causes, discarded, holders }
  } finally {
    record.close()
  }
}
