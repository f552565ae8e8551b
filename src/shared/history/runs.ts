import * as z from 'zod'
import { defineCall } from '../operations.ts'

const captionSchema = z.object({ title: z.string().max(500), headline: z.string().max(2000) })
/** A run in a line, in each language, so that the list needs no result. A window words it on first sight. */
const captionsSchema = z.object({
  en: captionSchema,
  fr: captionSchema,
  tone: z.enum(['good', 'bad', 'warning']).optional(),
})
export type Captions = z.output<typeof captionsSchema>

export interface RunEntry {
  id: number
  /** The job's name. */
  job: string
  /** Milliseconds since 1970. */
  endedAt: number
  cancelled: boolean
  /** The user's own, or empty. */
  name: string
  captions?: Captions
}

export interface RunData {
  input: unknown
  result: unknown
}

const id = z.int()
export const maxRunNameLength = 200

export const listRuns = defineCall<RunEntry[]>()('history.list', z.object({}))
export const readRun = defineCall<RunData>()('history.read', z.object({ id }))
export const renameRun = defineCall<void>()(
  'history.rename',
  z.object({ id, name: z.string().trim().max(maxRunNameLength) }),
)
export const captionRun = defineCall<void>()('history.caption', z.object({ id, captions: captionsSchema }))
/** Deleting only hides, so that it can be undone. */
export const setRunsDeleted = defineCall<void>()('history.delete', z.object({ ids: z.array(id), deleted: z.boolean() }))
/** Renames a file that cannot be opened and starts an empty one. Gives the old file's new path. */
export const setHistoryAside = defineCall<string>()('history.set-aside', z.object({}))
