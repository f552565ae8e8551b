import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ProblemError } from '#shared/problem.ts'
import { openDatabase, sqliteFault } from './sqlite.ts'

/**
 * Makes a folder ours until the returned function is called. SQLite's lock is the system's own, so it ends with the
 * process however that ends, and it also holds between the threads of one process.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true })
  let lock: ReturnType<typeof openDatabase> | undefined
  try {
    lock = openDatabase(join(folder, '.crawl.lock'), { timeout: 200 })
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return lock.close.bind(lock)
  } catch (error) {
    lock?.close()
    if (sqliteFault(error) === 'busy') throw new ProblemError('folder-in-use', { folder })
    throw sqliteFault(error) === 'forbidden' ? new ProblemError('file-forbidden', { path: folder }) : error
  }
}
