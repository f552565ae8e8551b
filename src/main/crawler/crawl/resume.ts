import { originOf, targetOf, toLink } from '#main/download/target.ts'
import { queueLabel } from '#shared/crawler/queue-address.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import { lostFiles } from '../storage/lost-files.ts'
import type { CrawlRecord } from '../storage/record.ts'
import { isOtherSource, isRead, reopen } from './last-run.ts'
import { Logins } from './logins.ts'
import { Overflow } from './overflow.ts'
import type { Sources } from './sources.ts'

/** What a run starts from. */
export type Start = ReturnType<typeof reopen> & { logins: Logins }

/** How many of the record's pending links these sources do not name. */
async function countUnlisted(record: CrawlRecord, { scan, sites }: Sources, signal: AbortSignal): Promise<number> {
  if (!record.firstPending()) return 0
  const listed = new Overflow()
  try {
    for (const site of sites) listed.see(targetOf(site).url)
    for await (const { links } of scan?.() ?? []) {
      signal.throwIfAborted()
      for (const link of links) listed.see(targetOf(link).url)
    }
    return record.pendingUrls().reduce((count, url) => count + Number(listed.see(url)), 0)
  } finally {
    listed.close()
  }
}

/** Makes pending again each saved file that the folder does not bear out, and counts them. */
export async function recallLostFiles(record: CrawlRecord, folder: string, goOn: () => boolean): Promise<number> {
  let count = 0
  for await (const ids of lostFiles(record, folder)) {
    if (!goOn()) break
    for (const id of ids) record.update(record.get(id), { status: 'pending' })
    if (ids.length > 0) record.flush()
    count += ids.length
  }
  return count
}

/** Makes pending again the files that these workers held, and counts them. */
export function recallFilesOf(record: CrawlRecord, workers: Iterable<string>): number {
  record.flush()
  const ids = [...workers].flatMap((worker) => record.savedBy(worker))
  for (const id of ids) record.update(record.get(id), { status: 'pending' })
  return ids.length
}

/** The record holds no credentials, so they are gathered before its links are taken up. */
async function gatherLogins(
  record: CrawlRecord,
  settings: CrawlSettings,
  { sites, scan, given }: Sources,
  signal: AbortSignal,
): Promise<Logins> {
  const logins = new Logins()
  for (const address of settings.logins.flatMap((text) => toLink(text) ?? [])) logins.impose(address)
  for (const site of sites) logins.strip(site)
  const isPasted = given?.noted.list?.kind === 'links'
  const mayNeedThem =
    (record.totals.pending > 0 || !isRead(record)) && (settings.retryFailed || record.note('hasLogins'))
  if (scan && (isPasted || mayNeedThem))
    for await (const { links } of scan()) {
      signal.throwIfAborted()
      for (const link of links) logins.strip(link)
    }
  return logins
}

/** A host whose links had a login that this run lacks, and would be asked for them. */
function originWithoutLogin(record: CrawlRecord, logins: Logins): string | undefined {
  const origins = record.note<string[]>('loginOrigins')
  if (origins) {
    return origins.find((origin) => !logins.find(`${origin}/`) && (!isRead(record) || record.firstPending(origin)))
  }
  // The first release noted only that there were logins.
  const url = record.note<boolean>('hasLogins') && logins.isEmpty && record.firstPending()
  return url ? originOf(url) : undefined
}

/** Refuses to carry on alone, unless told to, a crawl that had workers. */
function requireQueue(record: CrawlRecord, { queue, alone }: CrawlSettings): void {
  const lastQueue = record.note<string | false>('queue') ?? (record.hasWorkers && '')
  if (lastQueue !== false && !queue && !alone)
    throw lastQueue ? new ProblemError('queue-needed', { queue: lastQueue }) : new ProblemError('queue-needed-unnamed')
}

/** Takes up a record, new or old. It asks, by failing before any request, where going on would lose or fail links. */
export async function takeUp(
  record: CrawlRecord,
  settings: CrawlSettings,
  sources: Sources,
  signal: AbortSignal,
): Promise<Start> {
  const { out, dropPending, queue } = settings
  const isOther = isOtherSource(record, sources)
  const count = isOther && !dropPending ? await countUnlisted(record, sources, signal) : 0
  if (count > 0) throw new ProblemError('folder-unfinished', { folder: out ?? '', count })
  // A list that was edited, and still names every pending link, carries on the same crawl.
  if (isOther && !dropPending && record.firstPending()) requireQueue(record, settings)
  if (isOther) record.setNote('loginOrigins', [])

  const reopened = reopen(record, settings, sources)
  if (out) await recallLostFiles(record, out, () => !signal.aborted)
  record.flush()
  if (reopened.lastId > 0) signal.throwIfAborted()
  const logins = await gatherLogins(record, settings, sources, signal)
  const hasWork = record.totals.pending > 0 || (!isRead(record) && !sources.obstacle())
  if (hasWork && !isOther) {
    requireQueue(record, settings)
    const origin = originWithoutLogin(record, logins)
    if (origin) throw new ProblemError('login-needed', { origin })
  }
  if (hasWork) record.setNote('queue', queue ? queueLabel(queue) : false)
  logins.noteIn(record)
  record.flush()
  return { ...reopened, logins }
}
