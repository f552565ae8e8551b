import * as z from 'zod'
import { testbedProfile } from '../lab/testbed-profile.ts'
import { reject } from '../validate.ts'
import { linkSourceSchema } from './list.ts'
import { queueFields } from './queue-address.ts'

/** `fewest-connections` is the handout's SJF/LJF rule, and `weighted` its form weighted by observed speed. */
export const schedulerNames = ['adaptive', 'round-robin', 'fewest-connections', 'weighted'] as const
export type SchedulerName = (typeof schedulerNames)[number]

/** What a download may weigh, decompressed, unless `maxBytes` says otherwise. */
export const defaultSizeCap = 500_000_000

const path = z.string().min(1).max(4096)
const seconds = z.number().positive().max(86_400)

/** How files are fetched and which are kept: all that a machine needs to know to take part in a crawl. */
export const fetchSettingsSchema = z.object({
  workers: z.int().min(1).max(10_000).default(64),
  perHost: z.int().min(1).max(1000).default(6),
  scheduler: z.enum(schedulerNames).default('adaptive'),
  /** Further tries after a passing failure. */
  retries: z.int().min(0).max(10).default(3),
  deadlineSeconds: seconds.default(600),
  connectSeconds: seconds.default(7.5),
  /** The longest silence of a server. */
  idleSeconds: seconds.default(15),
  /** The total bandwidth cap. */
  maxBitsPerSecond: z.number().min(1000).optional(),
  userAgent: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .regex(/^[\x20-\x7e]*$/)
    .optional(),
  /** Keeps only these types, by extension (`jpg`, `png`), as told by each file's bytes. Empty keeps all. */
  types: z.array(z.string().trim().toLowerCase().min(1).max(16)).max(100).default([]),
  minBytes: z.int().min(0).default(0),
  /** Larger files are skipped. */
  maxBytes: z.int().min(1).optional(),
})

export type FetchSettings = z.output<typeof fetchSettingsSchema>

/** What to collect and where to put it. */
export const crawlFields = {
  ...fetchSettingsSchema.shape,
  ...queueFields,
  /** With neither list nor sites, the crawl takes up what the record in `out` holds. */
  list: linkSourceSchema.optional(),
  /** Start pages or sitemaps. `testbed` stands for the testbed's gallery. */
  sites: z.array(z.string().trim().min(1).max(8192)).max(1000).default([]),
  depth: z.int().min(0).max(1000).default(0),
  /** Follows links to pages of other hosts too. Images are taken from any host either way. */
  otherHosts: z.boolean().default(false),
  /** Also reads the sitemaps that each site's robots.txt names, or else its /sitemap.xml. */
  sitemaps: z.boolean().default(false),
  /** Also collects the ZIP and PDF files that pages link to. */
  documents: z.boolean().default(false),
  analysers: z.int().min(1).max(1000).default(8),
  maxPages: z.int().min(1).max(1_000_000).default(100_000),
  /** The farm that `testbed` stands for. */
  profile: testbedProfile.optional(),
  out: path.optional(),
  discard: z.boolean().default(false),
  retryFailed: z.boolean().default(false),
  /** Agrees to forget the pending links that another list left in `out`. */
  dropPending: z.boolean().default(false),
  /** Agrees to carry on without a queue a crawl that had one. */
  alone: z.boolean().default(false),
  /** Logins for the record's links, which hold none: each is `https://user:password@host`. */
  logins: z.array(z.string().max(8192)).max(1000).default([]),
  /** A PEM file of certificate authorities to trust besides the system's. */
  caFile: path.optional(),
  /** Whether a discarded crawl leaves its record in a temporary folder, for the results table. */
  keepRecord: z.boolean().default(true),
  /** The `folder` of an earlier discarded crawl, to resume or retry it. */
  recordFolder: path.optional(),
  /** How long a full disk may pause the crawl before it ends, to be resumed later. Absent: until cancelled. */
  diskWaitSeconds: z.number().min(0).max(86_400).optional(),
}

const crawlObject = z.object(crawlFields)
export type CrawlSettings = z.output<typeof crawlObject>

export function checkCrawl(settings: CrawlSettings, context: z.RefinementCtx): void {
  const { list, sites, out, discard, minBytes, maxBytes = Infinity } = settings
  if (!list && sites.length === 0 && out === undefined) reject(context, 'crawl-no-source', undefined, 'list')
  else if (out === undefined && !discard) reject(context, 'crawl-no-destination', undefined, 'out')
  else if (out !== undefined && discard) reject(context, 'crawl-two-destinations', undefined, 'out')
  else if (minBytes > maxBytes) reject(context, 'crawl-sizes-crossed', undefined, 'minBytes')
}

export const crawlSchema = crawlObject.superRefine(checkCrawl)
