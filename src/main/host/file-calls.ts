import { statSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve, sep } from 'node:path'
import { implementCall } from '#main/jobs/call.ts'
import { readText } from '#main/storage/read-text.ts'
import {
  type FolderListing,
  inspectPath,
  listFolder,
  maxOpenedBytes,
  type PathFacts,
  readDataFolder,
  readTextFile,
} from '#shared/files.ts'

const maxListed = 2000
const byName = new Intl.Collator(undefined, { numeric: true }).compare

function kindOf(path: string): PathFacts['kind'] {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file'
  } catch {
    return 'absent'
  }
}

async function list(path: string): Promise<FolderListing> {
  const entries = (await readdir(path, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({
      name: entry.name,
      isFolder: entry.isSymbolicLink() ? kindOf(join(path, entry.name)) === 'folder' : entry.isDirectory(),
    }))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName(a.name, b.name))
  return {
    path,
    parent: dirname(path),
    separator: sep,
    entries: entries.slice(0, maxListed),
    omitted: Math.max(0, entries.length - maxListed),
  }
}

export default [
  implementCall(readDataFolder, (_, { dataFolder }) => dataFolder),
  implementCall(readTextFile, ({ path }) => readText(path, maxOpenedBytes)),
  implementCall(listFolder, ({ path }) => list(resolve(path ?? homedir()))),
  implementCall(inspectPath, ({ folder, name }) => {
    const path = resolve(folder, name.replace(/^~(?=$|[/\\])/, homedir))
    return { path, kind: kindOf(path) }
  }),
]
