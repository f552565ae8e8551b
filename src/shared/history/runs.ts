import * as z from 'zod'
import type { Ending } from '../contract.ts'
import { pathSchema } from '../files.ts'
import { defineCall } from '../operations.ts'

const captionSchema = z.object({ title: z.string().max(500), headline: z.string().max(2000) })
/** A run in a line, in each language, so that the list needs no result. A window words it on first sight. */
const captionsSchema = z.object({
  en: captionSchema,
  fr: captionSchema,
  tone: z.enum(['good', 'bad', 'warning']).optional(),
  /** The unit of its rates. A window that is set to another words it again. */
  rateUnit: z.string().max(20).optional(),
})
export type Captions = z.output<typeof captionsSchema>

export interface RunEntry {
  id: number
  /** The job's name. */
  job: string
  /** Milliseconds since 1970. */
  endedAt: number
  ending: Ending
  /** The user's own, or empty. */
  name: string
  captions?: Captions
  /** When it went to the bin, if it is there. */
  deletedAt?: number
}

export interface RunData {
  input: unknown
  result: unknown
}

/** A crawl that the app's end cut short, as its folder stands. */
export interface InterruptedCrawl {
  folder: string
  /** Milliseconds since 1970. */
  endedAt: number
  saved: number
}

const id = z.int()
export const maxRunNameLength = 200

/** Newest first, with those in the bin. */
export const listRuns = defineCall<RunEntry[]>()('history.list', z.object({}))
export const readRun = defineCall<RunData>()('history.read', z.object({ id }))
export const renameRun = defineCall<void>()(
  'history.rename',
  z.object({ id, name: z.string().trim().max(maxRunNameLength) }),
)
export const captionRun = defineCall<void>()('history.caption', z.object({ id, captions: captionsSchema }))
/** To the bin, or back from it. */
export const setRunsDeleted = defineCall<void>()('history.delete', z.object({ ids: z.array(id), deleted: z.boolean() }))
/** For good, and only those that are in the bin. */
export const eraseRuns = defineCall<void>()('history.erase', z.object({ ids: z.array(id) }))
/** Renames a file that cannot be opened and starts an empty one. Gives the old file's new path. */
export const setHistoryAside = defineCall<string>()('history.set-aside', z.object({}))

/** Those that are neither finished, under way nor dismissed. Newest first. */
export const listInterrupted = defineCall<InterruptedCrawl[]>()('history.interrupted', z.object({}))
export const dismissInterrupted = defineCall<void>()('history.dismiss', z.object({ folder: pathSchema }))
