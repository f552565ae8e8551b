import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { ListSource } from '../../../shared/crawler/list.ts'
import type { CrawlSettings } from '../../../shared/crawler/settings.ts'
import type { Testbed } from '../../../shared/lab/testbed.ts'
import { ProblemError } from '../../../shared/problem.ts'
import type { CrawlPlan } from '../../crawler/crawl/crawl.ts'
import { targetOf } from '../../crawler/download/target.ts'
import { toLink } from '../../crawler/lists/link.ts'
import { type ListBatch, readList } from '../../crawler/lists/read-list.ts'

function startPage(site: string): string {
  const isBare = /^(?:[\w-]+\.)+[\w-]+(?::\d+)?(?:\/|$)/.test(site) && !/^[^/]*\.html?$/.test(site)
  const isLocal = /^(?:localhost|127(?:\.\d+){3})(?::\d+)?(?:\/|$)/.test(site)
  const link = toLink(isLocal ? `http://${site}` : isBare ? `https://${site}` : site)
  if (!link) throw new ProblemError('crawl-bad-site', { site: site.replace(/[^/]*@/, '') })
  return link
}

/** Reads the first batch now, so that a list that cannot be used fails before anything is created. */
async function openList(source: ListSource): Promise<() => AsyncIterable<ListBatch>> {
  const batches = readList(source)
  let first = (await batches.next()).value as ListBatch | undefined
  return async function* () {
    const opened = first
    first = undefined
    if (!opened) return yield* readList(source)
    yield opened
    yield* batches
  }
}

function identify(list: ListSource): unknown {
  if (list.kind === 'text') return [list.text.replace(/\/\/[^\s/]*@/g, '//'), list.column]
  const { size, mtimeMs } = statSync(list.path)
  return [resolve(list.path), size, mtimeMs, list.column]
}

export async function sourcesOf(
  settings: CrawlSettings,
  testbed: Testbed | undefined,
): Promise<Pick<CrawlPlan, 'list' | 'sites' | 'source'>> {
  const sites = settings.sites.map((site) => (site === 'testbed' && testbed ? testbed.galleryUrl : startPage(site)))
  const given: ListSource | undefined =
    settings.list?.kind === 'testbed' ? { kind: 'text', text: testbed?.urls.join('\n') ?? '' } : settings.list
  const list = given && (await openList(given))
  const identity = JSON.stringify([given && identify(given), sites.map((site) => targetOf(site).url)])
  return { list, sites, source: list || sites.length > 0 ? hash('sha256', identity) : undefined }
}
