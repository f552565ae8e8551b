import { gunzipSync, gzipSync } from 'node:zlib'
import type { JobState } from '../../../shared/contract.ts'
import { type Draft, draftSchema } from '../../../shared/history/report.ts'
import type { Captions, RunData, RunEntry } from '../../../shared/history/runs.ts'
import { ProblemError } from '../../../shared/problem.ts'
import { HistoryFile } from './history-file.ts'
import { withoutCredentials } from './without-credentials.ts'

interface Row {
  id: number
  job: string
  endedAt: number
  cancelled: number
  name: string
  captions: string | null
}

/** Every run that a window made, and the draft of the report. */
export class History {
  private readonly file: HistoryFile

  constructor(dataFolder: string) {
    this.file = new HistoryFile(dataFolder)
  }

  keep({ name, input, result, status }: JobState): void {
    const json = JSON.stringify({ input, result }, withoutCredentials)
    const data = gzipSync(json, { level: 1 })
    this.file.use((database) => {
      database.exec('BEGIN IMMEDIATE')
      try {
        const run = database
          .prepare('INSERT INTO runs (job, ended_at, cancelled) VALUES (?, ?, ?)')
          .run(name, Date.now(), Number(status === 'cancelled'))
        database.prepare('INSERT INTO run_data VALUES (?, ?)').run(run.lastInsertRowid, data)
        database.exec('COMMIT')
      } finally {
        if (database.isTransaction) database.exec('ROLLBACK')
      }
    })
  }

  /** Newest first. */
  list(): RunEntry[] {
    const query =
      'SELECT id, job, ended_at AS endedAt, cancelled, name, captions FROM runs WHERE deleted_at IS NULL ORDER BY id DESC'
    const rows = this.file.use((database) => database.prepare(query).all()) as unknown as Row[]
    return rows.map((row) => ({
      ...row,
      cancelled: row.cancelled === 1,
      captions: row.captions ? JSON.parse(row.captions) : undefined,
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

  rename(id: number, name: string): void {
    this.change('UPDATE runs SET name = ? WHERE id = ?', name, id)
  }

  caption(id: number, captions: Captions): void {
    this.change('UPDATE runs SET captions = ? WHERE id = ?', JSON.stringify(captions), id)
  }

  setDeleted(ids: number[], deleted: boolean): void {
    this.change(
      'UPDATE runs SET deleted_at = ? WHERE id IN (SELECT value FROM json_each(?))',
      deleted ? Date.now() : null,
      JSON.stringify(ids),
    )
  }

  readDraft(): Draft {
    const row = this.file.use((database) => database.prepare('SELECT json FROM report_draft').get())
    return draftSchema.parse(JSON.parse(String(row?.json ?? '{}')))
  }

  writeDraft(draft: Draft): void {
    this.change('REPLACE INTO report_draft VALUES (1, ?)', JSON.stringify(draft))
  }

  setAside(): string {
    return this.file.setAside()
  }

  close(): void {
    this.file.close()
  }

  private change(statement: string, ...values: (string | number | null)[]): void {
    this.file.use((database) => database.prepare(statement).run(...values))
  }
}
