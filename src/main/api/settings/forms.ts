import { join } from 'node:path'
import * as z from 'zod'
import { type Fields, keptForms } from '../../../shared/kept.ts'
import { withoutCredentials } from '../history/without-credentials.ts'
import { implementKept } from '../kept/kept-store.ts'
import { VersionedFolder } from './versioned-folder.ts'

const version = 1
const fileSchema = z.object({ form: keptForms.schema.default({}) })

export default implementKept(keptForms, ({ dataFolder }) => {
  const folder = new VersionedFolder(join(dataFolder, 'forms'), version, fileSchema)
  const files = folder.ids().map((id) => ({ id, file: folder.file(id) }))
  // Held here, because a password in a link must outlast a reload and yet never reach the disk.
  const forms = new Map<string, Fields>(files.map(({ id, file }) => [id, file.value.form]))
  const problems = files.flatMap(({ file }) => file.problem ?? [])
  return {
    list: () => ({ documents: Object.fromEntries(forms), problems }),
    read: (id) => forms.get(id),
    write(id, form) {
      forms.set(id, form)
      folder.file(id).write({ form: JSON.parse(JSON.stringify(form, withoutCredentials)) })
    },
  }
})
