import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { inTransaction } from '#main/storage/sqlite.ts'
import { withoutCredentials } from '#main/storage/without-credentials.ts'
import type { Captions, InterruptedCrawl, RunData, RunEntry } from '#shared/history/runs.ts'
import { ProblemError } from '#shared/problem.ts'
import { HistoryFile } from './history-file.ts'

declare module '#main/jobs/call.ts' {
  interface CallContext {
    history: History
  }
}

export interface EndedRun extends RunData, Pick<RunEntry, 'job' | 'ending' | 'endedAt'> {
  /** The folder of a crawl that the user is to be offered to resume. */
  resumeFolder?: string
}

type Row = Omit<RunEntry, 'captions' | 'deletedAt'> & { captions: string | null; deletedAt: number | null }

const listed = 'id IN (SELECT value FROM json_each(?))'

/** Every run that a window made. It emits `changed` when windows have to list them again. */
export class History extends EventEmitter<{ changed: [] }> {
  readonly file: HistoryFile

  constructor(dataFolder: string) {
    super()
    this.file = new HistoryFile(dataFolder)
  }

  keep({ job, input, result, ending, endedAt, resumeFolder }: EndedRun): void {
    const data = gzipSync(JSON.stringify({ input, result }, withoutCredentials), { level: 1 })
    this.file.use((database) =>
      inTransaction(database, () => {
        const run = database
          .prepare('INSERT INTO runs (job, ended_at, ending, resume_folder) VALUES (?, ?, ?, ?)')
          .run(job, endedAt, ending, resumeFolder ?? null)
        database.prepare('INSERT INTO run_data VALUES (?, ?)').run(run.lastInsertRowid, data)
      }),
    )
    this.emit('changed')
  }

  list(): RunEntry[] {
    const query =
      'SELECT id, job, ended_at AS endedAt, ending, name, captions, deleted_at AS deletedAt FROM runs ORDER BY id DESC'
    const rows = this.file.use((database) => database.prepare(query).all()) as unknown as Row[]
    return rows.map((row) => ({
      ...row,
      captions: row.captions ? JSON.parse(row.captions) : undefined,
      deletedAt: row.deletedAt ?? undefined,
    }))
  }

  read(id: number): RunData {
    const row = this.file.use((database) =>
      database.prepare('SELECT gzipped_json AS data FROM run_data WHERE id = ?').get(id),
    )
    if (!row) throw new ProblemError('run-not-found')
    try {
      return JSON.parse(gunzipSync(row.data as Uint8Array).toString())
    } catch {
      throw new ProblemError('run-damaged')
    }
  }

  jobOf(id: number): string {
    return String(this.file.use((database) => database.prepare('SELECT job FROM runs WHERE id = ?').get(id))?.job)
  }

  rename(id: number, name: string): void {
    this.change('UPDATE runs SET name = ? WHERE id = ?', name, id)
  }

  /** Other windows are not told: each words the runs that it lists. */
  caption(id: number, captions: Captions): void {
    this.file.change('UPDATE runs SET captions = ? WHERE id = ?', JSON.stringify(captions), id)
  }

  setDeleted(ids: number[], deleted: boolean): void {
    this.change(`UPDATE runs SET deleted_at = ? WHERE ${listed}`, deleted ? Date.now() : null, JSON.stringify(ids))
  }

  erase(ids: number[]): void {
    this.change(`DELETE FROM runs WHERE deleted_at IS NOT NULL AND ${listed}`, JSON.stringify(ids))
  }

  /** The folders of interrupted crawls that are still on offer, newest first. */
  offeredFolders(): Pick<InterruptedCrawl, 'folder' | 'endedAt'>[] {
    // Every start asks, and must not make a file for a user who has run nothing.
    if (!existsSync(this.file.path)) return []
    const query = `SELECT resume_folder AS folder, max(ended_at) AS endedAt FROM runs
      WHERE resume_folder IS NOT NULL AND deleted_at IS NULL GROUP BY folder ORDER BY endedAt DESC`
    return this.file.use((database) => database.prepare(query).all()) as unknown as InterruptedCrawl[]
  }

  withdrawOffer(folder: string): void {
    this.change('UPDATE runs SET resume_folder = NULL WHERE resume_folder = ?', folder)
  }

  setAside(): string {
    const path = this.file.setAside()
    this.emit('changed')
    return path
  }

  close(): void {
    this.file.close()
  }

  private change(...statement: Parameters<HistoryFile['change']>): void {
    this.file.change(...statement)
    this.emit('changed')
  }
}
