import * as z from 'zod'
import { pathSchema } from '#shared/files.ts'
import { defineKept } from '#shared/kept.ts'
import { defineCall } from '#shared/operations.ts'
import { maxSourceLength } from '../algorithm-choice.ts'

export const sourceExtensions = ['ts', 'js', 'mts', 'mjs']

/** Texts travel with `\n` line ends, whatever their file has. */
const textSchema = z.string().max(maxSourceLength)
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n')

/** A file that is open in the editor, as it is kept across restarts. */
export const draftSchema = z.object({
  name: z.string().min(1).max(1000),
  path: pathSchema.optional(),
  text: textSchema,
  /** The text as it was last read or saved. Where it differs from `text`, there is unsaved work. */
  base: textSchema,
  /** What another program wrote in the file while there were unsaved edits here. */
  outside: z.string().optional(),
  /** Its file was moved or deleted, so this may be the only copy. */
  missing: z.boolean().optional(),
  /** Whether the user wrote it, or has asked to run it. */
  mayRun: z.boolean(),
  openedAt: z.number(),
  shownAt: z.number(),
})
export type Draft = z.output<typeof draftSchema>

export const keptDrafts = defineKept('editor.drafts', draftSchema)

/** Null where the file does not exist. */
export const readSource = defineCall<string | null>()('editor.read', z.object({ path: pathSchema }))

export type SaveResult = { saved: true } | { saved: false; found: string }

/** Writes nothing if the file holds another text than `expected`. Null expects no file; without it, any is replaced. */
export const saveSource = defineCall<SaveResult>()(
  'editor.save',
  z.object({ path: pathSchema, text: textSchema, expected: textSchema.nullish() }),
)
