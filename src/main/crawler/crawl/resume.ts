import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { CrawlSettings } from '../../../shared/crawler/settings.ts'
import type { Filters } from '../storage/file-sink.ts'
import type { Link } from '../storage/record-format.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { SiteSettings } from './analysers.ts'

/** What the record keeps of the last run's settings. */
interface LastRun {
  source: string
  site: SiteSettings
  filters: Filters
}

/**
 * Readies the record for this run. `source` tells one list and set of sites from another; a run with none only retries,
 * and follows pages and filters files as the last one did.
 */
export function reopen(
  record: CrawlRecord,
  settings: CrawlSettings,
  source: string | undefined,
): { lastId: number; site: SiteSettings; filters: Filters } {
  const { depth, otherHosts, sitemaps, documents, maxPages, analysers, userAgent, types, minBytes, maxBytes } = settings
  const last = record.note<LastRun>('run')
  const scope = { depth, otherHosts, sitemaps, documents, maxPages }
  const run: LastRun = {
    source: JSON.stringify([source, scope]),
    site: { ...scope, analysers, userAgent },
    filters: { types, minBytes, maxBytes, userAgent },
  }
  const hasFilter = types.length > 0 || minBytes > 0 || maxBytes !== undefined
  const filters = hasFilter ? run.filters : { ...run.filters, ...last?.filters, userAgent }
  const kept = source === undefined && last ? { ...last, filters } : run
  const lastId = record.reopen({
    forgetUnfinished: kept.source !== last?.source,
    retryFailed: settings.retryFailed,
    retrySkipped: JSON.stringify(kept.filters) !== JSON.stringify(last?.filters),
  })
  if (last && kept.source !== last.source) record.setNote('hasOtherSources', true)
  record.setNote('run', kept)
  return { lastId, site: { ...kept.site, analysers, userAgent }, filters: kept.filters }
}

/** Whether a saved file has been removed since, or emptied by a power cut. */
export function isLost({ status, file, bytes, worker, arrival }: Link, folder: string): boolean {
  // Of the files that workers hold, only those in the gallery are known to be in this folder.
  if (status !== 'saved' || !file || (worker && !arrival)) return false
  const size = statSync(join(folder, file), { throwIfNoEntry: false })?.size
  return size === undefined || (size === 0 && bytes > 0)
}
