import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type ListBatch, readList } from '#main/download/lists/read-list.ts'
import { targetOf, toLink } from '#main/download/target.ts'
import type { ListSource } from '#shared/crawler/list.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import type { Testbed } from '#shared/lab/testbed.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'

/** Reads a list from its start. */
type ListReader = () => AsyncIterable<ListBatch> | Iterable<ListBatch>

interface NotedFile {
  kind: 'file'
  path: string
  column?: string
  size: number
  mtimeMs: number
}

/** What the record keeps, so that a run given only the folder can read on. It holds no credentials. */
export interface NotedSources {
  /** A pasted list is kept as its links, until the record has a row for each. */
  list?: NotedFile | { kind: 'links'; links: string[] }
  sites: string[]
  isRead: boolean
}

/** Where a run's links come from. */
export interface Sources {
  list?: ListReader
  /** Reads the list ahead of the crawl. Absent where it can be read only once, as from a pipe. */
  scan?: ListReader
  /** Start pages, as `toLink` gives them. */
  sites: string[]
  /** Absent where the run only takes up what its folder holds. `identity` tells these sources from others. */
  given?: { identity: string; noted: NotedSources }
  /** Why reading these to their end does not give every link. */
  obstacle(): Problem | undefined
}

const linksAtOnce = 1000
const bare = (link: string): string => targetOf(link).url

function startPage(site: string): string {
  const isBare = /^(?:[\w-]+\.)+[\w-]+(?::\d+)?(?:\/|$)/.test(site) && !/^[^/]*\.html?$/.test(site)
  const isLocal = /^(?:localhost|127(?:\.\d+){3})(?::\d+)?(?:\/|$)/.test(site)
  const link = toLink(isLocal ? `http://${site}` : isBare ? `https://${site}` : site)
  if (!link) throw new ProblemError('crawl-bad-site', { site: site.replace(/[^/]*@/, '') })
  return link
}

/** Why a list's file cannot be taken for the one that was noted. */
function fileObstacle({ path, size, mtimeMs }: NotedFile): Problem | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return { code: 'list-gone', values: { path } }
  return stats.size === size && stats.mtimeMs === mtimeMs ? undefined : { code: 'list-changed', values: { path } }
}

interface OpenList {
  list: ListReader
  scan?: ListReader
  noted: NotedSources['list']
  identity: unknown
}

/** Reads the first batch now, so that a list that cannot be used fails before anything is created. */
async function openList(source: ListSource): Promise<OpenList> {
  const { column } = source
  if (source.kind === 'text') {
    const batches = await Array.fromAsync(readList(source))
    const noted = { kind: 'links' as const, links: batches.flatMap(({ links }) => links.map(bare)) }
    const identity = [source.text.replace(/\/\/[^\s/]*@/g, '//'), column]
    return { list: () => batches, scan: () => batches, noted, identity }
  }
  const batches = readList(source)
  const first = (await batches.next()).value as ListBatch
  const path = resolve(source.path)
  const stats = statSync(path)
  const { size, mtimeMs } = stats
  return {
    async *list() {
      yield first
      yield* batches
    },
    scan: stats.isFile() ? () => readList(source) : undefined,
    noted: { kind: 'file', path, column, size, mtimeMs },
    identity: [path, size, mtimeMs, column],
  }
}

/** The list and sites that the settings give, if any. */
export async function givenSources(
  settings: CrawlSettings,
  testbed: Testbed | undefined,
): Promise<Sources | undefined> {
  const sites = settings.sites.map((site) => (site === 'testbed' && testbed ? testbed.galleryUrl : startPage(site)))
  const source: ListSource | undefined =
    settings.list?.kind === 'testbed' ? { kind: 'text', text: testbed?.urls.join('\n') ?? '' } : settings.list
  if (!source && sites.length === 0) return undefined
  const { list, scan, noted, identity }: Partial<OpenList> = source ? await openList(source) : {}
  return {
    list,
    scan,
    sites,
    given: {
      identity: hash('sha256', JSON.stringify([identity, sites.map(bare)])),
      noted: { list: noted, sites: sites.map(bare), isRead: false },
    },
    obstacle() {
      // A file that is removed while it is open is still read whole. One that is rewritten is not.
      const obstacle = noted?.kind === 'file' ? fileObstacle(noted) : undefined
      return obstacle?.code === 'list-changed' ? obstacle : undefined
    },
  }
}

function* batchesOf(links: string[]): Generator<ListBatch> {
  for (let at = 0; at < links.length; at += linksAtOnce)
    yield {
      links: links.slice(at, at + linksAtOnce),
      badLines: [],
      fraction: Math.min(1, (at + linksAtOnce) / links.length),
    }
}

/** What is left to read of the sources that a record noted. */
export function recalledSources(noted: NotedSources | undefined): Sources {
  if (!noted) return { sites: [], obstacle: () => ({ code: 'list-unknown' }) }
  const { list, sites, isRead } = noted
  const check = (): Problem | undefined => (list?.kind === 'file' ? fileObstacle(list) : undefined)
  const obstacle = check()
  const scan = list && !obstacle ? () => (list.kind === 'file' ? readList(list) : batchesOf(list.links)) : undefined
  if (isRead) return { scan, sites: [], obstacle: () => undefined }
  return { list: scan, scan, sites, obstacle: () => obstacle ?? check() }
}

/** The `unread` of a record that no crawl is writing. */
export function whyUnread(noted: NotedSources | undefined): Problem | undefined {
  return noted?.isRead ? undefined : (recalledSources(noted).obstacle() ?? { code: 'list-unread' })
}
