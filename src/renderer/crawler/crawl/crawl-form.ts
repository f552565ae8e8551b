import type { LinkSource } from '#shared/crawler/list.ts'
import type { CrawlOption, Section } from '#shared/crawler/option.ts'
import { splitPassword, withPassword } from '#shared/crawler/queue-address.ts'
import { type CrawlInput, crawlOptions, withDefaults, withRole } from '#shared/crawler/settings.ts'
import type { Fields } from '#shared/kept.ts'
import { applies, isChanged } from '#shared/settings/setting.ts'
import { splitItems } from '#shared/split-items.ts'

const testbedDepth = 2

/**
 * The settings as the user edits them. Besides these fields, it holds each option under its own key, a list as its text.
 * An emptied number falls back to its default.
 */
export interface CrawlForm extends Fields {
  mode: 'list' | 'site'
  list: LinkSource
  ownSite: boolean
  /** One a line. */
  sites: string
  out?: string
  discard: boolean
  /** Empty for this machine alone. */
  queue: string
  /** The queue's password, inside an address: there a form keeps it through a reload, and never writes it down. */
  queueLogin: string
}

const formOptions = crawlOptions.filter(({ section }) => section)

/** The options of a section that have a meaning for this crawl. */
export const optionsIn = (section: Section, input: CrawlInput): CrawlOption[] =>
  formOptions.filter((option) => option.section === section && applies(option, input))

export const changedIn = (section: Section, input: CrawlInput): CrawlOption[] =>
  optionsIn(section, input).filter((option) => isChanged(option, input))

export const loginOf = (password: string): string => password && withPassword('redis://queue', password)

/** What the user agreed to, or typed, when a run asked holds for that run alone. */
export const withoutAnswers = (input: CrawlInput): CrawlInput => ({ ...input, ...withRole({} as CrawlInput, 'answer') })

export function formOf(input: CrawlInput): CrawlForm {
  const { list, sites, depth, discard, profile, ...rest } = withDefaults(input)
  const { queue, password } = splitPassword(rest.queue ?? '')
  const ownSite = sites.some((site) => site !== 'testbed')
  const form: CrawlForm = {
    ...withoutAnswers(rest),
    queue,
    queueLogin: loginOf(password),
    mode: sites.length > 0 ? 'site' : 'list',
    list: list ?? { kind: 'testbed' },
    ownSite,
    sites: ownSite ? sites.join('\n') : '',
    depth: sites.length > 0 ? depth : testbedDepth,
    discard,
    retryFailed: false,
    recordFolder: undefined,
  }
  for (const { key, kind } of formOptions) if (kind === 'words') form[key] = (form[key] as string[]).join(', ')
  return form
}

function readField({ kind, split = splitItems }: CrawlOption, typed: unknown): unknown {
  if (typeof typed !== 'string') return typed
  return kind === 'words' ? split(typed) : typed.trim() || undefined
}

export function inputOf({ mode, list, ownSite, sites, queue, queueLogin, ...form }: CrawlForm): CrawlInput {
  const pages = ownSite ? sites.split('\n').filter((line) => line.trim()) : ['testbed']
  const input: Fields = {
    ...form,
    ...(mode === 'list' ? { list } : { sites: pages }),
    queue: withPassword(queue.trim(), splitPassword(queueLogin).password) || undefined,
    out: form.discard ? undefined : form.out,
  }
  for (const option of formOptions)
    input[option.key] = applies(option, input) ? readField(option, form[option.key]) : undefined
  return input
}

/** False for a crawl that only takes up what its folder's record holds. */
export const hasSource = ({ list, sites }: CrawlInput): boolean => !!list || !!sites?.length

export const isEmulated = ({ list, sites }: CrawlInput): boolean =>
  list ? list.kind === 'testbed' : sites?.length === 1 && sites[0] === 'testbed'
