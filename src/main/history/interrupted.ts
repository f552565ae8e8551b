import type { CallContext } from '#main/jobs/call.ts'
import { type CrawlSummary, summaryCall } from '#shared/crawler/results.ts'
import type { InterruptedCrawl } from '#shared/history/runs.ts'
import { CrawlJournal, type JournalEntry, readJournals } from './crawl-journal.ts'
import { endedCrawl, resultOfSnapshot } from './recorder.ts'

/** Nothing for a folder that is gone or cannot be read, such as one on a drive that is unplugged. */
async function summaryOf(folder: string | undefined, context: CallContext): Promise<CrawlSummary | undefined> {
  try {
    return (await context.call(summaryCall.name, { folder })) as CrawlSummary
  } catch {
    return undefined
  }
}

async function keepDead({ input, progress, writtenAt }: JournalEntry, context: CallContext): Promise<void> {
  // The folder's record is a little ahead of the journal. If it is finished, that was another run's doing.
  const summary = await summaryOf(progress.folder, context)
  const { saved, failed, skipped, pending, bytes, causes } = summary?.finished === false ? summary : progress
  const result = { ...resultOfSnapshot(progress), saved, failed, skipped, pending, bytes, causes }
  context.history.keep(endedCrawl(input, result, 'interrupted', writtenAt))
}

/** Moves to History the crawls whose Ringside died. Gives the folders of those that still run, here or in another. */
async function recover(context: CallContext): Promise<(string | undefined)[]> {
  const live = []
  for (const entry of readJournals(context.dataFolder)) {
    const journal = CrawlJournal.claim(context.dataFolder, entry.id)
    if (!journal) live.push(entry.progress.folder)
    try {
      if (journal?.isOpen) await keepDead(entry, context)
    } catch (error) {
      journal?.release()
      throw error
    }
    await journal?.close()
  }
  return live
}

async function findOffers(context: CallContext): Promise<InterruptedCrawl[]> {
  const live = await recover(context)
  const offers = []
  for (const { folder, endedAt } of context.history.offeredFolders()) {
    const summary = live.includes(folder) ? undefined : await summaryOf(folder, context)
    if (summary?.finished) context.history.withdrawOffer(folder)
    else if (summary) offers.push({ folder, endedAt, saved: summary.saved })
  }
  return offers
}

let turn: Promise<unknown> = Promise.resolve()

/** Windows take turns, or one would take for alive the crawl that another is moving to History. */
export function interruptedCrawls(context: CallContext): Promise<InterruptedCrawl[]> {
  const offers = turn.then(() => findOffers(context))
  turn = offers.catch(() => undefined)
  return offers
}
