import { hash } from 'node:crypto'
import { join } from 'node:path'
import * as z from 'zod'
import { implementKept } from '#main/storage/kept-store.ts'
import { VersionedFolder } from '#main/storage/versioned-folder.ts'
import { withoutCredentials } from '#main/storage/without-credentials.ts'
import { applyChange, changeBetween, type Fields, keptForms } from '#shared/kept.ts'

const version = 1
const digestOf = (form: Fields): string => hash('sha256', JSON.stringify(form))
// A form holds whatever was typed, so no schema describes it, and a screen would fail on a shape that it never wrote.
const fileSchema = z
  .object({ form: keptForms.schema.default({}), digest: z.string().default(digestOf({})) })
  .refine(({ form, digest }) => digest === digestOf(form))

const storable = (form: Fields): Fields => JSON.parse(JSON.stringify(form, withoutCredentials))

export default implementKept(keptForms, ({ dataFolder }) => {
  const folder = new VersionedFolder(join(dataFolder, 'forms'), version, fileSchema)
  /** Each form as it was last written here: a password must outlast a reload, and yet never reach the disk. */
  const typed = new Map<string, Fields>()

  /** Another Ringside may have changed some of its fields in the file. */
  function read(id: string, { value, problem } = folder.file(id)): Fields {
    const own = typed.get(id) ?? {}
    const change = problem ? undefined : changeBetween(id, storable(own), value.form)
    return (change && applyChange(own, change)) ?? own
  }

  return {
    list() {
      const files = folder.ids().map((id) => ({ id, file: folder.file(id) }))
      return {
        documents: Object.fromEntries(files.map(({ id, file }) => [id, read(id, file)])),
        problems: files.flatMap(({ file }) => file.problem ?? []),
      }
    },
    read,
    write(id, whole) {
      const form = storable(whole)
      folder.file(id).write({ form, digest: digestOf(form) })
      typed.set(id, whole)
    },
  }
})
