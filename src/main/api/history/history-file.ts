import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { ProblemError } from '../../../shared/problem.ts'

const version = 1
/** "RSDH", which tells our file from another program's. */
const applicationId = 0x52534448
const undoMilliseconds = 3_600_000
const damageCodes = new Set([11 /* SQLITE_CORRUPT */, 26 /* SQLITE_NOTADB */])

const schema = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    cancelled INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    captions TEXT,
    deleted_at INTEGER
  );
  CREATE TABLE IF NOT EXISTS run_data (id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, gzipped_json BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS report_draft (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${version};
  COMMIT;`

/** `history.sqlite`: opened on first use, and written only once it is known to be ours, whole and not newer. */
export class HistoryFile {
  readonly path: string
  private readonly folder: string
  private database?: DatabaseSync

  constructor(folder: string) {
    this.folder = folder
    this.path = join(folder, 'history.sqlite')
  }

  use<Result>(work: (database: DatabaseSync) => Result): Result {
    try {
      return work((this.database ??= this.open()))
    } catch (error) {
      if (error instanceof ProblemError) throw error
      const { errcode = 0, message } = error as Error & { errcode?: number }
      if (!damageCodes.has(errcode & 0xff))
        throw new ProblemError('history-unavailable', { path: this.path, detail: message })
      this.close()
      throw new ProblemError('history-damaged', { path: this.path })
    }
  }

  setAside(): string {
    this.close()
    const aside = join(this.folder, `history-${new Date().toISOString().replaceAll(':', '-')}.sqlite`)
    // A journal belongs with its file: left behind, it would be played into the new one.
    if (existsSync(`${this.path}-journal`)) renameSync(`${this.path}-journal`, `${aside}-journal`)
    renameSync(this.path, aside)
    return aside
  }

  close(): void {
    this.database?.close()
    this.database = undefined
  }

  private open(): DatabaseSync {
    mkdirSync(this.folder, { recursive: true })
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
    const database = new DatabaseSync(this.path, { timeout: 2000 })
    try {
      this.prepare(database)
      return database
    } catch (error) {
      database.close()
      throw error
    }
  }

  private prepare(database: DatabaseSync): void {
    const first = (query: string): unknown => Object.values(database.prepare(query).get() ?? {})[0]
    const isEmpty = first('SELECT count(*) FROM sqlite_schema') === 0
    const stored = Number(first('PRAGMA user_version'))
    if (stored > version) throw new ProblemError('history-newer', { path: this.path })
    if (isEmpty) database.exec(schema)
    else if (
      first('PRAGMA application_id') !== applicationId ||
      stored !== version ||
      first('PRAGMA quick_check(1)') !== 'ok'
    ) {
      throw new ProblemError('history-damaged', { path: this.path })
    }
    database.prepare('DELETE FROM runs WHERE deleted_at < ?').run(Date.now() - undoMilliseconds)
  }
}
