import * as z from 'zod'
import { testbedProfile } from '../lab/testbed-profile.ts'
import { defaultOf, settingsOf } from '../settings/setting.ts'
import { reject } from '../validate.ts'
import { linkSourceSchema } from './list.ts'
import { type CrawlOption, type HasRole, option, type Role } from './option.ts'
import { queueAddress } from './queue-address.ts'

/** `fewest-connections` is the handout's SJF/LJF rule, and `weighted` its form weighted by observed speed. */
export const schedulerNames = ['adaptive', 'round-robin', 'fewest-connections', 'weighted'] as const
export type SchedulerName = (typeof schedulerNames)[number]

/** What a download may weigh, decompressed, unless `maxBytes` says otherwise. */
export const defaultSizeCap = 500_000_000
/** Where nobody is watching to mend things, the command ends after these waits, and is run again later. */
export const unattendedWaits = { queueWaitSeconds: 30, diskWaitSeconds: 15 }

const path = z.string().min(1).max(4096).optional()
const seconds = z.number().positive().max(86_400)
/** Absent: until cancelled. */
const wait = z.number().min(0).max(86_400).optional()
const off = z.boolean().default(false)
const headerValue = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[\x20-\x7e]*$/)

const forSites = ({ sites }: { sites?: unknown }): boolean => sites !== undefined
const exploration = { section: 'exploration', when: forSites } as const
const scopeSwitch = { ...exploration, role: 'scope', kind: 'switch' } as const
const timeLimit = { role: 'fetch', kind: 'seconds', section: 'advanced' } as const

/** Every option of a crawl, in the order of the help and the form. */
export const crawlFields = {
  /** With neither list nor sites, the crawl takes up what the record in `out` holds. */
  list: option(linkSourceSchema.optional(), { role: 'source', kind: 'own', texts: 'crawl.source' }),
  sites: option(z.array(z.string().trim().min(1).max(8192)).max(1000).default([]), {
    role: 'source',
    kind: 'own',
    flag: '--site <url>',
    help: 'a page or sitemap to analyse for images, or "testbed"; may be repeated',
  }),
  depth: option(z.int().min(0).max(1000).default(0), {
    role: 'scope',
    kind: 'count',
    section: 'source',
    when: forSites,
    help: 'how many links away from a site’s page to go',
  }),
  /** Those that each site's robots.txt names, or else its /sitemap.xml. */
  sitemaps: option(off, { ...scopeSwitch, help: 'also read each site’s sitemaps' }),
  /** Images are taken from any host either way. */
  otherHosts: option(off, { ...scopeSwitch, help: 'follow links to the pages of other hosts too' }),
  documents: option(off, { ...scopeSwitch, help: 'also collect the ZIP and PDF files that pages link to' }),
  analysers: option(z.int().min(1).max(1000).default(8), {
    ...exploration,
    role: 'machine',
    kind: 'count',
    half: true,
    help: 'pages at once',
  }),
  maxPages: option(z.int().min(1).max(1_000_000).default(100_000), {
    ...exploration,
    role: 'scope',
    sameFolder: true,
    kind: 'count',
    half: true,
    help: 'the most pages to analyse',
  }),

  out: option(path, {
    role: 'run',
    kind: 'own',
    flag: '--out <folder>',
    help: 'where to save the files and the record',
  }),
  discard: option(off, { role: 'run', kind: 'switch', help: 'download without saving' }),
  retryFailed: option(off, { role: 'run', kind: 'switch', help: 'also request again the links that failed' }),
  dropPending: option(off, {
    role: 'answer',
    kind: 'switch',
    help: 'forget the pending links that another list left in the folder',
  }),

  /** By extension, as told by each file's bytes. Empty keeps all. */
  types: option(z.array(z.string().trim().toLowerCase().min(1).max(16)).max(100).default([]), {
    role: 'filter',
    kind: 'words',
    section: 'filters',
    split: (text) => text.match(/[^\s,;.*]+/g) ?? [],
    help: 'keep only these types, such as jpg,png',
  }),
  minBytes: option(z.int().min(0).default(0), {
    role: 'filter',
    kind: 'kilobytes',
    section: 'filters',
    flag: '--min-size <size>',
    help: 'skip smaller files, such as 20KB',
  }),
  maxBytes: option(z.int().min(1).optional(), {
    role: 'filter',
    kind: 'megabytes',
    section: 'filters',
    usual: defaultSizeCap,
    flag: '--max-size <size>',
    help: `skip larger files (without it, a file fails past ${defaultSizeCap / 1e6}MB)`,
  }),

  workers: option(z.int().min(1).max(10_000).default(64), {
    role: 'fetch',
    kind: 'count',
    section: 'download',
    half: true,
    help: 'downloads at once',
  }),
  perHost: option(z.int().min(1).max(1000).default(6), {
    role: 'fetch',
    kind: 'count',
    section: 'download',
    half: true,
    help: 'downloads at once from one host',
  }),
  scheduler: option(z.enum(schedulerNames).default('adaptive'), {
    role: 'fetch',
    kind: 'one-of',
    section: 'download',
    help: 'how the next host is chosen',
  }),
  maxBitsPerSecond: option(z.number().min(1000).optional(), {
    role: 'fetch',
    kind: 'rate',
    section: 'filters',
    flag: '--max-rate <Mbit/s>',
    help: 'cap the total bandwidth',
  }),
  retries: option(z.int().min(0).max(10).default(3), {
    role: 'fetch',
    kind: 'count',
    section: 'advanced',
    help: 'further tries after a passing failure',
  }),
  deadlineSeconds: option(seconds.default(600), {
    ...timeLimit,
    flag: '--deadline <seconds>',
    help: 'the longest that one download may take',
  }),
  connectSeconds: option(seconds.default(7.5), {
    ...timeLimit,
    flag: '--connect-timeout <seconds>',
    help: 'the longest wait for a connection',
  }),
  idleSeconds: option(seconds.default(15), {
    ...timeLimit,
    flag: '--read-timeout <seconds>',
    help: 'the longest silence of a server',
  }),
  userAgent: option(headerValue.optional(), {
    role: 'fetch',
    kind: 'text',
    section: 'advanced',
    flag: '--user-agent <name>',
    help: 'the name given to servers and looked for in robots.txt',
  }),
  caFile: option(path, {
    role: 'machine',
    kind: 'text',
    section: 'advanced',
    unreported: true,
    flag: '--ca-file <file>',
    help: 'certificate authorities to trust besides the system’s, in PEM',
  }),

  queue: option(queueAddress.optional(), {
    role: 'machine',
    kind: 'own',
    flag: '--queue <url>',
    help: 'have the workers of this Redis server download; see "ringside worker"',
  }),
  queueWaitSeconds: option(wait, {
    role: 'run',
    kind: 'seconds',
    flag: '--queue-wait <seconds>',
    help: 'the longest wait for workers or for the server',
    absent: `${unattendedWaits.queueWaitSeconds}; none on a terminal`,
  }),
  alone: option(off, {
    role: 'answer',
    kind: 'switch',
    conflicts: 'queue',
    help: 'resume without its queue a crawl that had one',
  }),

  /** The farm that `testbed` stands for. */
  profile: option(testbedProfile.optional(), { role: 'run', kind: 'own' }),
  /** Logins for the record's links, which hold none: each is `https://user:password@host`. */
  logins: option(z.array(z.string().max(8192)).max(1000).default([]), { role: 'answer', kind: 'own' }),
  /** Whether a discarded crawl leaves its record in a temporary folder, for the results table. */
  keepRecord: option(z.boolean().default(true), { role: 'run', kind: 'switch' }),
  /** The `folder` of an earlier discarded crawl, to resume or retry it. */
  recordFolder: option(path, { role: 'run', kind: 'own' }),
  /** How long a full disk may pause the crawl before it ends, to be resumed later. */
  diskWaitSeconds: option(wait, { role: 'run', kind: 'seconds' }),
} satisfies Record<string, HasRole>

export const crawlOptions = settingsOf(crawlFields) as CrawlOption[]

export const crawlSchema = z.object(crawlFields).superRefine((settings, context) => {
  const { list, sites, out, discard, minBytes, maxBytes = Infinity } = settings
  if (!list && sites.length === 0 && out === undefined) reject(context, 'crawl-no-source', undefined, 'list')
  else if (out === undefined && !discard) reject(context, 'crawl-no-destination', undefined, 'out')
  else if (out !== undefined && discard) reject(context, 'crawl-two-destinations', undefined, 'out')
  else if (minBytes > maxBytes) reject(context, 'crawl-sizes-crossed', undefined, 'minBytes')
})

export type CrawlInput = z.input<typeof crawlSchema>
export type CrawlSettings = z.output<typeof crawlSchema>

/** Unlike the schema, it takes an input that is incomplete or wrong. */
export function withDefaults(input: CrawlInput): CrawlSettings {
  const values = crawlOptions.map((option) => [option.key, input[option.key as keyof CrawlInput] ?? defaultOf(option)])
  return Object.fromEntries(values)
}

type Fields = typeof crawlFields
export type KeyWith<Given extends Role> = {
  [Key in keyof Fields]: Fields[Key] extends HasRole<Given> ? Key : never
}[keyof Fields]

/** What `values` holds for the options that have one of these roles. One that it lacks is there, as undefined. */
export function withRole<Values extends { [Key in keyof Fields]?: unknown }, Given extends Role>(
  values: Values,
  ...roles: Given[]
): Pick<Values, KeyWith<Given>> {
  const keys = crawlOptions.filter(({ role }) => roles.includes(role as Given)).map(({ key }) => key as keyof Fields)
  return Object.fromEntries(keys.map((key) => [key, values[key]])) as Pick<Values, KeyWith<Given>>
}

/** All that a machine needs to know to take part in a crawl. */
export const fetchSettingsSchema = z.object(withRole(crawlFields, 'fetch', 'filter'))
export type FetchSettings = z.output<typeof fetchSettingsSchema>
