import * as z from 'zod'
import { defineCall } from '../operations.ts'

/** Where a crawl saves when no folder was chosen: a new folder in Ringside's own, and the last one of the same crawl. */
export const ownFolderCall = defineCall<{ fresh: string; previous?: string }>()(
  'crawler.ownFolder',
  z.object({
    /** Equal for crawls that collect the same files. Absent for the testbed, whose older folders are deleted. */
    identity: z.string().optional(),
  }),
)

const ownPath = /(?<=[/\\]crawls[/\\])\d{4}-\d\d-\d\d_\d{6}\.\d{3}-(testbed|[\da-f]{12})$/

/** Names sort by time. `kind` is `testbed`, or twelve hexadecimal digits for one identity. */
export const ownFolderName = (kind: string): string =>
  `${new Date().toISOString().replace('T', '_').replace(/[:Z]/g, '')}-${kind}`

/** Nothing for a folder that Ringside did not name. */
export const ownFolderKind = (path: string): string | undefined => ownPath.exec(path)?.[1]

/** A new folder beside one of Ringside's own. A folder that the user chose stays as it is. */
export const renewOwnFolder = (path: string): string => path.replace(ownPath, (_, kind: string) => ownFolderName(kind))
