import type { CrawlSettings } from '#shared/crawler/settings.ts'
import type { Filters } from '../storage/file-sink.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { SiteSettings } from './analysers.ts'
import type { NotedSources, Sources } from './sources.ts'

/** The record's note `run`. */
export interface LastRun {
  /** The identity of the sources, and how far their pages are followed, as JSON. */
  source: string
  /** Absent from the records of Ringside's first release. */
  sources?: NotedSources
  site: SiteSettings
  filters: Filters
}

/** Whether the folder was last used for another list or other sites. */
export function isOtherSource(record: CrawlRecord, { given }: Sources): boolean {
  const last = record.note<LastRun>('run')
  return !!given && !!last && JSON.parse(last.source)[0] !== given.identity
}

/** Readies the record for this run. One given no source follows pages and filters files as the last one did. */
export function reopen(
  record: CrawlRecord,
  settings: CrawlSettings,
  sources: Sources,
): { lastId: number; site: SiteSettings; filters: Filters } {
  const { depth, otherHosts, sitemaps, documents, maxPages, analysers, userAgent, types, minBytes, maxBytes } = settings
  const { given } = sources
  const last = record.note<LastRun>('run')
  const scope = { depth, otherHosts, sitemaps, documents, maxPages }
  const source = JSON.stringify([given?.identity, scope])
  const run: LastRun = {
    source,
    sources: source === last?.source && last.sources?.isRead ? last.sources : given?.noted,
    site: { ...scope, analysers, userAgent },
    filters: { types, minBytes, maxBytes, userAgent },
  }
  const hasFilter = types.length > 0 || minBytes > 0 || maxBytes !== undefined
  const filters = hasFilter ? run.filters : { ...run.filters, ...last?.filters, userAgent }
  const kept = !given && last ? { ...last, filters } : run
  const forgetPending = isOtherSource(record, sources)
  // Noted first: if the run dies before rows are forgotten, the record holds too many links rather than too few.
  record.setNote('run', kept)
  if (forgetPending) record.setNote('hasOtherSources', true)
  const lastId = record.reopen({
    forgetPages: kept.source !== last?.source,
    forgetPending,
    retryFailed: settings.retryFailed,
    retrySkipped: JSON.stringify(kept.filters) !== JSON.stringify(last?.filters),
  })
  return { lastId, site: { ...kept.site, analysers, userAgent }, filters: kept.filters }
}

export const isRead = (record: CrawlRecord): boolean => record.note<LastRun>('run')?.sources?.isRead ?? false

/** Takes effect with the flush that writes the last of the sources' links. */
export function markRead(record: CrawlRecord): void {
  const run = record.note<LastRun>('run')
  const list = run?.sources?.list?.kind === 'file' ? run.sources.list : undefined
  record.stageNote('run', { ...run, sources: { ...run?.sources, list, isRead: true } })
}
