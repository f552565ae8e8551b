import { agreeOn, changedOptions } from '#shared/crawler/identity.ts'
import { type CrawlInput, type CrawlSettings, withDefaults, withRole } from '#shared/crawler/settings.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { NotedSources, Sources } from './sources.ts'

/** The record's note `run`. */
export interface LastRun {
  /** The identity of the sources, and how far their pages are followed, as JSON. */
  source: string
  /** Absent from the records of Ringside's first release. */
  sources?: NotedSources
  /** An earlier release's note lacks the options that came after it. */
  site: CrawlInput
  filters: CrawlInput
}

/** Whether the folder was last used for another list or other sites. */
export function isOtherSource(record: CrawlRecord, { given }: Sources): boolean {
  const last = record.note<LastRun>('run')
  return !!given && !!last && JSON.parse(last.source)[0] !== given.identity
}

/**
 * Readies the record for this run, and gives the settings that it runs with. A run given no source follows pages as the
 * last one did, and a run given no filter keeps the last one's.
 */
export function reopen(
  record: CrawlRecord,
  settings: CrawlSettings,
  sources: Sources,
): { lastId: number; settings: CrawlSettings } {
  const { analysers, userAgent, retryFailed } = settings
  const { given } = sources
  const last = record.note<LastRun>('run')
  const scope = withRole(settings, 'scope')
  const forgetPending = isOtherSource(record, sources)
  const isSame = !!last && !forgetPending && agreeOn('scope', scope, last.site)
  const hasFilter = Object.keys(changedOptions(settings, 'filter')).length > 0
  const filters = { ...withRole(hasFilter ? settings : withDefaults(last?.filters ?? {}), 'filter'), userAgent }
  const run: LastRun =
    !given && last
      ? { ...last, filters }
      : {
          source: isSame ? last.source : JSON.stringify([given?.identity, scope]),
          sources: isSame && last.sources?.isRead ? last.sources : given?.noted,
          site: { ...scope, analysers, userAgent },
          filters,
        }
  // Noted first: if the run dies before rows are forgotten, the record holds too many links rather than too few.
  record.setNote('run', run)
  if (forgetPending) record.setNote('hasOtherSources', true)
  const lastId = record.reopen({
    forgetPages: run.source !== last?.source,
    forgetPending,
    retryFailed,
    // What robots.txt forbids depends on the name.
    retrySkipped: !last || !agreeOn('filter', filters, last.filters) || userAgent !== last.filters.userAgent,
  })
  return { lastId, settings: { ...settings, ...withRole(withDefaults(run.site), 'scope'), ...filters } }
}

export const isRead = (record: CrawlRecord): boolean => record.note<LastRun>('run')?.sources?.isRead ?? false

/** Takes effect with the flush that writes the last of the sources' links. */
export function markRead(record: CrawlRecord): void {
  const run = record.note<LastRun>('run')
  const list = run?.sources?.list?.kind === 'file' ? run.sources.list : undefined
  record.stageNote('run', { ...run, sources: { ...run?.sources, list, isRead: true } })
}
