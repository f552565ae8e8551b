import { join } from 'node:path'
import * as z from 'zod'
import { implementKept } from '#main/storage/kept-store.ts'
import { VersionedFolder } from '#main/storage/versioned-folder.ts'
import { type Draft, keptDrafts } from '#shared/election/editor/documents.ts'
import type { KeptDocuments } from '#shared/kept.ts'
import { ProblemError } from '#shared/problem.ts'

const version = 1
const fileSchema = z.object({ draft: keptDrafts.schema.optional() })

export default implementKept(keptDrafts, ({ dataFolder }) => {
  const folder = new VersionedFolder(join(dataFolder, 'drafts'), version, fileSchema)
  return {
    list() {
      const stored: KeptDocuments<Draft> = { documents: {}, problems: [] }
      for (const id of folder.ids().filter((name) => z.uuid().safeParse(name).success)) {
        const { value, path } = folder.file(id)
        if (value.draft) stored.documents[id] = value.draft
        else stored.problems.push({ code: 'draft-unreadable', values: { path } })
      }
      return stored
    },
    read(id) {
      const { value, problem, refusal, path } = folder.file(id)
      if (problem) throw refusal ?? new ProblemError('draft-unreadable', { path })
      return value.draft
    },
    write: (id, draft) => folder.file(id).write({ draft }),
    remove: (id) => folder.remove(id),
  }
})
