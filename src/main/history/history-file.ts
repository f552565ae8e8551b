import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { renamePatientlySync } from '#main/storage/brief-locks.ts'
import { inTransaction, openDatabase, sqliteFault } from '#main/storage/sqlite.ts'
import { ProblemError } from '#shared/problem.ts'
import { applicationId, migrations } from './migrations.ts'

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
      if (sqliteFault(error) !== 'damaged')
        throw new ProblemError('history-unavailable', { path: this.path, detail: (error as Error).message })
      this.close()
      throw new ProblemError('history-damaged', { path: this.path })
    }
  }

  change(statement: string, ...values: (string | number | null)[]): void {
    this.use((database) => database.prepare(statement).run(...values))
  }

  setAside(): string {
    this.close()
    const aside = join(this.folder, `history-${new Date().toISOString().replaceAll(':', '-')}.sqlite`)
    // A journal belongs with its file: left behind, it would be played into the new one.
    if (existsSync(`${this.path}-journal`)) renamePatientlySync(`${this.path}-journal`, `${aside}-journal`)
    renamePatientlySync(this.path, aside)
    return aside
  }

  close(): void {
    this.database?.close()
    this.database = undefined
  }

  private open(): DatabaseSync {
    mkdirSync(this.folder, { recursive: true })
    const database = openDatabase(this.path, { timeout: 2000 })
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
    const version = (): number => Number(first('PRAGMA user_version'))
    if (version() > migrations.length) throw new ProblemError('history-newer', { path: this.path })
    const isEmpty = first('SELECT count(*) FROM sqlite_schema') === 0 && version() === 0
    const isOurs = first('PRAGMA application_id') === applicationId && version() > 0
    if (!isEmpty && (!isOurs || first('PRAGMA quick_check(1)') !== 'ok'))
      throw new ProblemError('history-damaged', { path: this.path })
    if (version() === migrations.length) return
    inTransaction(database, () => {
      // Read under the lock, since another Ringside may just have done the same.
      for (const migrate of migrations.slice(version())) migrate(database)
      database.exec(`PRAGMA user_version = ${migrations.length}`)
    })
  }
}
