import type * as z from 'zod'
import type { KeptStore } from './kept-store.ts'
import { VersionedFile } from './versioned-file.ts'

/** A store of one document, whose id is `only`. Where its file cannot be read, changes last until the app quits. */
export function singleFileStore<Value extends object>(
  path: string,
  version: number,
  schema: z.ZodType<Value>,
): KeptStore<Value> {
  let file = new VersionedFile(path, version, schema)
  const reopen = (): VersionedFile<Value> =>
    file.problem && !file.refusal ? file : (file = new VersionedFile(path, version, schema))
  return {
    list() {
      const { value, problem } = reopen()
      return { documents: { only: value }, problems: problem ? [problem] : [] }
    },
    read: () => reopen().value,
    write: (_, value) => file.write(value),
  }
}
