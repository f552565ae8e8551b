import * as z from 'zod'
import { defineCall } from './operations.ts'

export const pathSchema = z.string().min(1).max(4096)
export const maxOpenedBytes = 32_000_000

export const choiceSchema = z.object({
  /** `save` names a file that may not exist yet. */
  kind: z.enum(['file', 'folder', 'save']),
  title: z.string().max(200),
  /** Without the dot. */
  extensions: z.array(z.string().regex(/^\w+$/)).default([]),
  multiple: z.boolean().default(false),
  suggestedName: z.string().max(255).optional(),
})
export type Choice = z.input<typeof choiceSchema>

export interface FolderListing {
  path: string
  parent: string
  separator: string
  entries: { name: string; isFolder: boolean }[]
  /** How many more there are than `entries` holds. */
  omitted: number
}

export interface PathFacts {
  path: string
  kind: 'file' | 'folder' | 'absent'
}

export const readTextFile = defineCall<string>()('files.read', z.object({ path: pathSchema }))
/** For the browser, which has no native dialog that gives a path. */
export const listFolder = defineCall<FolderListing>()('files.list', z.object({ path: pathSchema.optional() }))
export const inspectPath = defineCall<PathFacts>()(
  'files.inspect',
  z.object({ folder: pathSchema, name: z.string().max(4096) }),
)

// Only the desktop answers these.
export const chooseNatively = defineCall<string[]>()('desktop.choose', choiceSchema)
export const exportNatively = defineCall<boolean>()(
  'desktop.export',
  z.object({ name: z.string().max(255), base64: z.string() }),
)
export const revealNatively = defineCall<void>()('desktop.reveal', z.object({ path: pathSchema }))

/** Where History, drafts and settings are kept. */
export const readDataFolder = defineCall<string>()('files.data-folder', z.object({}))
