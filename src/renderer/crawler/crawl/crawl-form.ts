import * as z from 'zod'
import type { crawlJob } from '#shared/crawler/crawl.ts'
import type { LinkSource } from '#shared/crawler/list.ts'
import { splitPassword, withPassword } from '#shared/crawler/queue-address.ts'
import { crawlFields, type CrawlSettings } from '#shared/crawler/settings.ts'
import type { InputOf } from '#shared/operations.ts'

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
  /** The queue's password, inside an address: there a form keeps it through a reload, and never writes it down. */
  queueLogin: string
}

export const loginOf = (password: string): string => password && withPassword('redis://queue', password)

export const settingsOf = (input: CrawlInput): CrawlSettings => ({ ...defaults, ...input }) as CrawlSettings

/** What the user agreed to, or typed, when a run asked holds for that run alone. */
export function withoutAnswers<Input extends CrawlInput>(input: Input): Input {
  return { ...input, dropPending: undefined, alone: undefined, logins: undefined }
}

export function formOf(input: CrawlInput): CrawlForm {
  const { list, sites, types, depth, profile, ...rest } = settingsOf(input)
  const { queue, password } = splitPassword(rest.queue ?? '')
  const ownSite = sites.some((site) => site !== 'testbed')
  return {
    ...withoutAnswers(rest),
    queue,
    queueLogin: loginOf(password),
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

export function inputOf({ mode, list, ownSite, sites, types, queue, queueLogin, ...form }: CrawlForm): CrawlInput {
  const { depth, otherHosts, sitemaps, documents, analysers, maxPages, ...fetching } = form
  const pages = ownSite ? sites.split('\n').filter((line) => line.trim()) : ['testbed']
  return {
    ...fetching,
    ...(mode === 'list' ? { list } : { sites: pages, depth, otherHosts, sitemaps, documents, analysers, maxPages }),
    types: types.match(/[^\s,;.*]+/g) ?? [],
    userAgent: form.userAgent?.trim() || undefined,
    caFile: form.caFile?.trim() || undefined,
    queue: withPassword(queue.trim(), splitPassword(queueLogin).password) || undefined,
    out: form.discard ? undefined : form.out,
  }
}

/** How files are fetched, as opposed to which. */
export function paceOf(input: CrawlInput): CrawlInput {
  const { workers, perHost, scheduler, retries, maxBitsPerSecond, userAgent, caFile, queue } = input
  const { deadlineSeconds, connectSeconds, idleSeconds } = input
  const timeLimits = { deadlineSeconds, connectSeconds, idleSeconds }
  return { workers, perHost, scheduler, retries, maxBitsPerSecond, userAgent, caFile, queue, ...timeLimits }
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
