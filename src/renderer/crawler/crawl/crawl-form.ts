import * as z from 'zod'
import { splitPassword, withPassword } from '../../../shared/cluster/queue.ts'
import type { crawlJob } from '../../../shared/crawler/crawl.ts'
import type { LinkSource } from '../../../shared/crawler/list.ts'
import { crawlFields, type CrawlSettings } from '../../../shared/crawler/settings.ts'
import type { InputOf } from '../../../shared/operations.ts'

export type CrawlInput = InputOf<typeof crawlJob>

const defaults = z.object(crawlFields).parse({})
const testbedDepth = 2

/** The settings as the user edits them. An emptied number falls back to its default. */
export interface CrawlForm extends Partial<Omit<CrawlSettings, 'sites' | 'types' | 'profile'>> {
  mode: 'list' | 'site'
  list: LinkSource
  ownSite: boolean
  /** One a line. */
  sites: string
  types: string
  scheduler: CrawlSettings['scheduler']
  discard: boolean
  /** Empty for this machine alone. */
  queue: string
  password: string
}

export const settingsOf = (input: CrawlInput): CrawlSettings => ({ ...defaults, ...input }) as CrawlSettings

export function formOf(input: CrawlInput): CrawlForm {
  const { list, sites, types, depth, profile, ...rest } = settingsOf(input)
  const ownSite = sites.some((site) => site !== 'testbed')
  return {
    ...rest,
    ...splitPassword(rest.queue ?? ''),
    mode: sites.length > 0 ? 'site' : 'list',
    list: list ?? { kind: 'testbed' },
    ownSite,
    sites: ownSite ? sites.join('\n') : '',
    depth: sites.length > 0 ? depth : testbedDepth,
    types: types.join(', '),
    retryFailed: false,
    recordFolder: undefined,
  }
}

export function inputOf({ mode, list, ownSite, sites, types, queue, password, ...form }: CrawlForm): CrawlInput {
  const { depth, otherHosts, sitemaps, documents, analysers, maxPages, ...fetching } = form
  const pages = ownSite ? sites.split('\n').filter((line) => line.trim()) : ['testbed']
  return {
    ...fetching,
    ...(mode === 'list' ? { list } : { sites: pages, depth, otherHosts, sitemaps, documents, analysers, maxPages }),
    types: types.match(/[^\s,;.*]+/g) ?? [],
    userAgent: form.userAgent?.trim() || undefined,
    caFile: form.caFile?.trim() || undefined,
    queue: withPassword(queue.trim(), password) || undefined,
    out: form.discard ? undefined : form.out,
  }
}

/** False for a crawl that only takes up what its folder's record holds. */
export const hasSource = ({ list, sites }: CrawlInput): boolean => !!list || !!sites?.length

export const isEmulated = ({ list, sites }: CrawlInput): boolean =>
  list ? list.kind === 'testbed' : sites?.length === 1 && sites[0] === 'testbed'

/** What decides which files a crawl collects, as opposed to how fast. */
export function identityOf(input: CrawlInput): string {
  const { list, sites, depth, otherHosts, sitemaps, documents, types, minBytes, maxBytes } = input
  return JSON.stringify([list, sites, depth, otherHosts, sitemaps, documents, types, minBytes, maxBytes])
}
