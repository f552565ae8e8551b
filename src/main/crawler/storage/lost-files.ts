import { statSync } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { setImmediate as nextTurn } from 'node:timers/promises'

export type SavedFile = [id: number, file: string, bytes: number]

/** The next saved files that should be in the folder. Of those that workers hold, only the gallery's are known to be. */
export function readSavedFiles(database: DatabaseSync, afterId: number): SavedFile[] {
  const statement = database.prepare(
    `SELECT id, file, bytes FROM links
     WHERE id > ? AND status = 'saved' AND file NOT NULL AND (worker IS NULL OR arrival NOT NULL) ORDER BY id LIMIT 1000`,
  )
  statement.setReturnArrays(true)
  return statement.all(afterId) as unknown as SavedFile[]
}

/** A power cut leaves a file short, never longer. A longer one has been edited, and is its user's. */
function isLost(path: string, bytes: number): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? -1) < bytes
}

/** The ids of the saved files that are absent or short, in batches between which other work has its turn. */
export async function* lostFiles(
  record: { savedFiles(afterId: number): SavedFile[] },
  folder: string,
): AsyncGenerator<number[]> {
  for (let files = record.savedFiles(0); files.length > 0; files = record.savedFiles(files[files.length - 1][0])) {
    yield files.filter(([, file, bytes]) => isLost(`${folder}/${file}`, bytes)).map(([id]) => id)
    await nextTurn()
  }
}
