import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { lockFolder } from '#main/storage/folder-lock.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import { FileStore } from '../storage/file-store.ts'
import { CrawlRecord } from '../storage/record.ts'
import { explain, readNote, readRecord, recordPath, requireRecordIn } from '../storage/record-format.ts'

const prefix = 'ringside-discarded-'
const keepMilliseconds = 7 * 86_400_000

/** A folder for the record of a discarded crawl. Those of more than a week ago are removed. */
function temporaryFolder(): string {
  for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(prefix))) {
    const path = join(tmpdir(), name)
    try {
      if (statSync(path).mtimeMs < Date.now() - keepMilliseconds) rmSync(path, { recursive: true })
    } catch {
      // It is another user's.
    }
  }
  return mkdtempSync(join(tmpdir(), prefix))
}

/** What an earlier run noted in a folder's record, if it has one. */
export function noteIn<Value>(folder: string | undefined, name: string): Value | undefined {
  const database = folder ? readRecord(recordPath(folder)) : undefined
  try {
    return database && readNote(database, name)
  } catch (error) {
    throw explain(error, recordPath(folder ?? ''))
  } finally {
    database?.close()
  }
}

export interface Destination {
  folder: string | undefined
  record: CrawlRecord
  store: FileStore | undefined
}

/** Holds the crawl's folder and record for as long as `use` takes. */
export async function withDestination<Result>(
  { out, keepRecord, recordFolder, list, sites }: CrawlSettings,
  use: (destination: Destination) => Promise<Result>,
): Promise<Result> {
  // A discarded crawl may not write in the record of one that saved files.
  const earlier = noteIn(recordFolder, 'discarded') ? recordFolder : undefined
  const folder = out ? resolve(out) : (earlier ?? (keepRecord ? temporaryFolder() : undefined))
  const path = folder ? recordPath(folder) : ''
  if (out && !list && sites.length === 0 && !existsSync(path)) throw new ProblemError('crawl-no-source')
  const unlock = folder && lockFolder(folder)
  let record: CrawlRecord | undefined
  let store: FileStore | undefined
  try {
    record = new CrawlRecord(path)
    store = out && folder ? new FileStore(folder, undefined, () => requireRecordIn(folder)) : undefined
    if (!store) record.setNote('discarded', true)
    return await use({ folder, record, store })
  } catch (error) {
    throw explain(error, path)
  } finally {
    await store?.close()
    record?.close()
    if (unlock) unlock()
  }
}
