import type { DatabaseSync } from 'node:sqlite'
import type { CauseGroup, Totals } from '#shared/crawler/crawl.ts'
import type { Holder, ResultRow, UrlStatus } from '#shared/crawler/results.ts'
import { ProblemError } from '#shared/problem.ts'
import { readSavedFiles, type SavedFile } from './lost-files.ts'
import { explain, type Link, linkOf, readCauses, readNote, readRecord, recordPath } from './record-format.ts'

function rowOf({ url, status, problem, file, bytes, finalUrl, referer, worker }: Link): ResultRow {
  return {
    url,
    status: status as UrlStatus,
    problem,
    file: file ?? null,
    bytes,
    finalUrl: finalUrl ?? null,
    referer: referer ?? null,
    worker: worker ?? null,
  }
}

const wanted = "status = coalesce(?, status) AND status != 'analysed'"

/** Reads a folder's record, also while a crawl writes it. It must be closed. */
export class RecordReader {
  private readonly path: string
  private readonly database: DatabaseSync

  constructor(folder: string) {
    this.path = recordPath(folder)
    const database = readRecord(this.path)
    if (!database) throw new ProblemError('record-missing', { folder })
    this.database = database
  }

  get totals(): Totals {
    const none = { saved: 0, failed: 0, skipped: 0, pending: 0, bytes: 0 }
    return this.note<Totals>('totals') ?? none
  }

  get causes(): CauseGroup[] {
    return this.explained(() => readCauses(this.database).list())
  }

  get isDiscarded(): boolean {
    return this.note<boolean>('discarded') ?? false
  }

  get holders(): Holder[] {
    const sql = `SELECT worker, count(*) AS files, total(bytes) AS bytes, count(arrival) AS shown
      FROM links WHERE worker NOT NULL GROUP BY worker ORDER BY min(id)`
    return this.explained(() => this.database.prepare(sql).all()).map(({ worker, files, bytes, shown }) => ({
      name: String(worker),
      files: Number(files),
      bytes: Number(bytes),
      sharesFolder: shown !== 0,
    }))
  }

  savedFiles(afterId: number): SavedFile[] {
    return this.explained(() => readSavedFiles(this.database, afterId))
  }

  note<Value>(name: string): Value | undefined {
    return this.explained(() => readNote<Value>(this.database, name))
  }

  count(status: UrlStatus | undefined): number {
    const { totals } = this
    return status ? totals[status] : totals.saved + totals.failed + totals.skipped + totals.pending
  }

  page(status: UrlStatus | undefined, offset: number, limit: number): ResultRow[] {
    return this.select(`${wanted} ORDER BY id LIMIT ? OFFSET ?`, status ?? null, limit, offset).map(rowOf)
  }

  /** All rows, a thousand at a time. The record is not held between batches, so a slow reader delays no crawl. */
  *batches(status: UrlStatus | undefined): Generator<ResultRow[]> {
    for (let after = 0; ;) {
      const links = this.select(`id > ? AND ${wanted} ORDER BY id LIMIT 1000`, after, status ?? null)
      if (links.length === 0) return
      after = links[links.length - 1].id
      yield links.map(rowOf)
    }
  }

  images(offset: number, limit: number): { rows: ResultRow[]; total: number } {
    const count = 'SELECT count(*) AS total FROM links WHERE arrival NOT NULL'
    return {
      rows: this.select('arrival NOT NULL ORDER BY arrival LIMIT ? OFFSET ?', limit, offset).map(rowOf),
      total: Number(this.explained(() => this.database.prepare(count).get()?.total)),
    }
  }

  close(): void {
    this.database.close()
  }

  private select(condition: string, ...values: (string | number | null)[]): Link[] {
    const sql = `SELECT * FROM links WHERE ${condition}`
    return this.explained(() =>
      this.database
        .prepare(sql)
        .all(...values)
        .map(linkOf),
    )
  }

  private explained<Value>(read: () => Value): Value {
    try {
      return read()
    } catch (error) {
      throw explain(error, this.path)
    }
  }
}
