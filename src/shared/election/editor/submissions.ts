import * as z from 'zod'
import { defineCall } from '#shared/operations.ts'

/** With two that cannot be opened, so that their students have a row that says so. */
export const archiveExtensions = ['zip', 'tgz', 'tar', 'gz', 'rar', '7z']

/** Writes a few right and wrong submissions in the data folder, and gives their folder. */
export const writeSampleClass = defineCall<string>()('editor.sample-class', z.object({}))

/** A dropped file has no path, which grading needs: this gives that of a copy in the data folder. */
export const copyDropped = defineCall<string>()(
  'editor.copy-dropped',
  z.object({
    name: z
      .string()
      .max(255)
      .regex(/^[^/\\\0]+\.\w+$/),
    base64: z.string(),
  }),
)

export const isDroppedCopy = (path: string): boolean => /[/\\]dropped[/\\][\da-f]{16}[/\\][^/\\]+$/.test(path)
