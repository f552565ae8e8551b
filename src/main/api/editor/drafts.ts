import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { type Draft, draftSchema, type StoredDrafts } from '../../../shared/editor/documents.ts'
import { VersionedFile } from '../settings/versioned-file.ts'

// All synchronous: requests then take effect in their order, and the last one is written before the app quits.

const version = 1
const fileSchema = z.object({ draft: draftSchema.optional() })

const folderOf = (dataFolder: string): string => join(dataFolder, 'drafts')
const pathOf = (dataFolder: string, id: string): string => join(folderOf(dataFolder), `${id}.json`)
const fileOf = (dataFolder: string, id: string): VersionedFile<z.output<typeof fileSchema>> =>
  new VersionedFile(pathOf(dataFolder, id), version, fileSchema)

export function readDrafts(dataFolder: string): StoredDrafts {
  const stored: StoredDrafts = { drafts: [], problems: [] }
  const folder = folderOf(dataFolder)
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const id = name.replace(/\.json$/, '')
    if (id === name || !z.uuid().safeParse(id).success) continue
    const { value, path } = fileOf(dataFolder, id)
    if (value.draft) stored.drafts.push({ id, draft: value.draft })
    else stored.problems.push({ code: 'draft-unreadable', values: { path } })
  }
  stored.drafts.sort((a, b) => a.draft.openedAt - b.draft.openedAt)
  return stored
}

export function writeDraft(dataFolder: string, id: string, draft: Draft): void {
  fileOf(dataFolder, id).write({ draft })
}

export function removeDrafts(dataFolder: string, ids: string[]): void {
  for (const id of ids) rmSync(pathOf(dataFolder, id), { force: true })
}
