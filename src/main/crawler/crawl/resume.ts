import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { CrawlSettings } from '../../../shared/crawler/settings.ts'
import type { Link } from '../storage/record-format.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { SiteSettings } from './analysers.ts'

/** What the record keeps of the last run's settings. */
interface LastRun {
  source: string
  site: SiteSettings
  filters: string
}

/**
 * Readies the record for this run. `source` tells one list and set of sites from another; a run with none only retries,
 * and follows pages as the last one did.
 */
export function reopen(
  record: CrawlRecord,
  settings: CrawlSettings,
  source: string | undefined,
): { lastId: number; site: SiteSettings } {
  const { depth, otherHosts, sitemaps, documents, maxPages, analysers, userAgent, types, minBytes, maxBytes } = settings
  const last = record.note<LastRun>('run')
  const scope = { depth, otherHosts, sitemaps, documents, maxPages }
  const run: LastRun = {
    source: JSON.stringify([source, scope]),
    site: { ...scope, analysers, userAgent },
    filters: JSON.stringify([types, minBytes, maxBytes, userAgent]),
  }
  const kept = source === undefined && last ? last : run
  const lastId = record.reopen({
    forgetUnfinished: kept.source !== last?.source,
    retryFailed: settings.retryFailed,
    retrySkipped: kept.filters !== last?.filters,
  })
  record.setNote('run', kept)
  return { lastId, site: { ...kept.site, analysers, userAgent } }
}

/** Whether a saved file has been removed since, or emptied by a power cut. */
export function isLost({ status, file, bytes, worker }: Link, folder: string): boolean {
  if (status !== 'saved' || !file || worker) return false
  const size = statSync(join(folder, file), { throwIfNoEntry: false })?.size
  return size === undefined || (size === 0 && bytes > 0)
}
