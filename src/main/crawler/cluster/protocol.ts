// All that travels through Redis. Each side checks what it reads: whoever has the password can write anything there.
import * as z from 'zod'
import type { PoolHost } from '#main/download/pool/pool-host.ts'
import { pathJudge } from '#main/download/robots/patterns.ts'
import { maxRobotsBytes } from '#main/download/robots/rules.ts'
import { originOf, toLink } from '#main/download/target.ts'
import { maxLinkLength } from '#shared/crawler/list.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import type { ProblemCode } from '#shared/problem.ts'
import problems from '#shared/texts/en/problems.json' with { type: 'json' }
import { workerName } from './worker/settings.ts'

export const protocolVersion = 2
export const maxBatchItems = 1000

const isBareLink = (text: string): boolean => toLink(text) === text && !originOf(text).includes('@')
/** Most paths are too plain for a URL parser to change, which saves asking one. */
const isPlainPath = (path: string): boolean => path.length < 1000 && /^(?:\/[\w-][\w.-]*)+$/.test(path)
const link = z.string().refine(isBareLink)
const origin = z.string().refine((text) => isBareLink(`${text}/`) && originOf(`${text}/`) === text)
const path = z.string()
const extension = /^[a-z\d]{1,8}$/
const count = z.int().min(0)
const milliseconds = z.number().min(0).max(1e15)

/** The items or endings of a batch. Nearly all are plain, and one quick look at those costs far less than the schema. */
function plainOr<Entry>(entry: z.ZodType<Entry>, isPlain: (value: unknown) => boolean): z.ZodType<Entry[]> {
  const areAllPlain = (list: unknown): boolean =>
    Array.isArray(list) && list.length <= maxBatchItems && list.every(isPlain)
  return z.union([z.custom<Entry[]>(areAllPlain), z.array(entry).max(maxBatchItems)])
}

/** Of a crawl or a worker. It becomes part of keys and folder names. */
export const identifier = z.string().regex(/^[\da-f]{16}$/)

/** A crawl that wants workers. It names no folder, file or proxy. */
export const noticeSchema = z.object({
  version: z.literal(protocolVersion),
  settings: fetchSettingsSchema,
  isDiscarded: z.boolean(),
  isPaused: z.boolean(),
  /** When its coordinator last wrote this. */
  date: z.number(),
})

const rules = z.object({
  paths: z.array(z.object({ allow: z.boolean(), pattern: z.string().max(maxRobotsBytes) })).max(maxRobotsBytes / 4),
  crawlDelaySeconds: z.number().min(0).max(86_400),
  sitemaps: z.array(z.string().max(maxRobotsBytes)).max(maxRobotsBytes / 4),
})

const detailedItem = z.object({
  path,
  /** The link that names the file, where redirects have led away from it. */
  link: link.optional(),
  referer: link.optional(),
  authorization: z
    .string()
    .regex(/^Basic [\w+/=]{1,16000}$/)
    .optional(),
  publicOnly: z.boolean().optional(),
  isPage: z.boolean().optional(),
  /** It comes back as a page does, for the coordinator to read. */
  isRobots: z.boolean().optional(),
})

/** A job: links of one host, and how many of that host's connections they may use. */
export const batchSchema = z
  .object({
    origin,
    slots: z.int().min(1).max(1000),
    /** Absent until the coordinator has read the host's robots.txt. */
    rules: rules.optional(),
    items: plainOr(z.union([path, detailedItem]), (item) => typeof item === 'string'),
  })
  .refine(({ origin, items }) =>
    items.map(detailsOf).every(({ path }) => isPlainPath(path) || (path.startsWith('/') && isBareLink(origin + path))),
  )

const header = z.union([z.string(), z.array(z.string())]).optional()

/** How the item at one index ended. A worker never names a file: it gives the extension alone. */
const ending = z.object({
  index: count,
  bytes: count,
  extension: z.string().regex(extension).optional(),
  isImage: z.boolean().optional(),
  /** `redirect-outside` hands a redirect to another host back, for that host's own batches. */
  problem: z
    .object({
      code: z.custom<ProblemCode>((code) => typeof code === 'string' && Object.hasOwn(problems, code)),
      values: z.record(z.string().max(32), z.union([z.string().max(maxLinkLength), z.number()])).optional(),
    })
    .optional(),
  /** What Retry-After asked for. Whether to try again is for the coordinator, which sees the whole host. */
  waitSeconds: z.number().min(0).max(1e12).optional(),
  finalUrl: link.optional(),
  isPrivate: z.boolean().optional(),
  /** Its body is deflated, in base64. */
  page: z.object({ body: z.string(), contentType: header, robotsTag: header }).optional(),
})

function isPlainEnding(value: unknown): boolean {
  const given = Object(value) as Record<string, unknown>
  const isCount = (number: unknown): boolean => Number.isSafeInteger(number) && Number(number) >= 0
  const isSaved =
    typeof given.extension === 'string' && extension.test(given.extension) && typeof given.isImage === 'boolean'
  return isSaved && isCount(given.index) && isCount(given.bytes) && Object.keys(given).length === 4
}

/** A job's progress, and in the end its result. Each holds all that the earlier ones did. */
export const reportSchema = z.object({
  worker: z.object({ id: identifier, name: workerName, sharesFolder: z.boolean() }),
  endings: plainOr(ending, isPlainEnding),
  /** The items from this index on are handed back, as are the connections beyond `slots`. */
  kept: count,
  slots: count,
  accepted: count,
  /** How long the host must now be left alone. */
  restMilliseconds: milliseconds,
})

/** What is said outside the jobs. None of it is kept. */
export const messageSchemas = {
  /** The notices have changed. */
  notices: z.null(),
  /** `bytes` and `requests` are since the worker's last status. */
  status: z.object({
    id: identifier,
    name: workerName,
    state: z.enum(['working', 'idle', 'disk-full', 'folder-gone', 'left']),
    connections: count,
    bytes: count,
    requests: count.max(1_000_000),
  }),
  /** How many batches each worker may hold. */
  quotas: z.record(identifier, z.int().min(1).max(100_000)),
  rest: z.object({ origin, milliseconds }),
}

export type Notice = z.output<typeof noticeSchema>
export type Batch = z.output<typeof batchSchema>
export type Item = z.output<typeof detailedItem>
export type Ending = z.output<typeof ending>
export type Report = z.output<typeof reportSchema>
export type Topic = keyof typeof messageSchemas
export type Message<Name extends Topic> = z.output<(typeof messageSchemas)[Name]>

/** Most items of a list are only a path. */
export function detailsOf(item: string | Item): Item {
  return typeof item === 'string' ? { path: item } : item
}

/** A host's robots.txt is read by the coordinator, and passed on to the workers with their batches. */
export function rulesOf({ rules }: PoolHost): Batch['rules'] {
  return rules && { paths: rules.paths, crawlDelaySeconds: rules.crawlDelaySeconds, sitemaps: [...rules.sitemaps] }
}

export function adoptRules(host: PoolHost, rules: Batch['rules']): void {
  if (rules) host.rules ??= { ...rules, allows: pathJudge(rules.paths), unreachable: false }
}
