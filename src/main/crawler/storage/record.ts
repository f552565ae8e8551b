import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { CauseGroups } from '#main/download/cause-groups.ts'
import { inTransaction, openDatabase, sqliteFault } from '#main/storage/sqlite.ts'
import type { CauseGroup, Totals } from '#shared/crawler/crawl.ts'
import { ProblemError } from '#shared/problem.ts'
import { readSavedFiles, type SavedFile } from './lost-files.ts'
import { explain, type Link, linkOf, readCauses, readNote, readRecord, schema } from './record-format.ts'

/** What a new run changes in the record of earlier ones. */
export interface Reopening {
  /** The sites are others, or are followed otherwise. */
  forgetPages: boolean
  forgetPending: boolean
  retryFailed: boolean
  retrySkipped: boolean
}

type Ending = Partial<Omit<Link, 'arrival'>> & Pick<Link, 'status'> & { isImage?: boolean }

/** Most links of a list need only the first of these. */
const plainColumns = ['id', 'url', 'status', 'file', 'bytes', 'arrival']
const otherColumns = ['kind', 'depth', 'referer', 'public_only', 'cause', 'details', 'final_url', 'worker']
/** Running a statement costs more than the row that it writes. */
const rowsAtOnce = 32

/** Takes the values of many rows, end to end. */
type RowWriter = (values: SQLInputValue[]) => void

function rowWriter(database: DatabaseSync, columns: string[]): RowWriter {
  const row = `(${columns.map(() => '?').join()})`
  const statements = [rowsAtOnce, 1].map((rows) => ({
    size: rows * columns.length,
    statement: database.prepare(`REPLACE INTO links (${columns.join()}) VALUES ${new Array(rows).fill(row).join()}`),
  }))
  return (values) => {
    let at = 0
    for (const { size, statement } of statements)
      while (at + size <= values.length) statement.run(...values.slice(at, (at += size)))
  }
}

/** Every link of a crawl and its result. Changes gather in memory until `flush` writes them in one transaction. */
export class CrawlRecord {
  readonly totals: Totals = { saved: 0, failed: 0, skipped: 0, pending: 0, bytes: 0 }
  private readonly path: string
  private readonly database: DatabaseSync
  private readonly statements: Record<'range' | 'note', StatementSync>
  private readonly replacePlain: RowWriter
  private readonly replaceFull: RowWriter
  private groups = new CauseGroups()
  private unwritten = new Map<number, Link>()
  private readonly unwrittenNotes = new Map<string, unknown>()
  private lastId = 0
  private lastArrival = 0

  /** With an empty path, the record ends with the job. */
  constructor(path: string) {
    this.path = path
    const existing = readRecord(path)
    try {
      if (existing && existing.prepare('PRAGMA quick_check(1)').get()?.quick_check !== 'ok')
        throw new ProblemError('record-damaged', { path })
      this.database = openDatabase(path, { timeout: 2000 })
      // A write-ahead log lets others read meanwhile, and survives a crash without a sync at each commit.
      this.database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000')
      if (!existing) inTransaction(this.database, () => this.database.exec(schema))
      this.replacePlain = rowWriter(this.database, plainColumns)
      this.replaceFull = rowWriter(this.database, [...plainColumns, ...otherColumns])
      const prepare = (sql: string): StatementSync => this.database.prepare(sql)
      this.statements = {
        range: prepare('SELECT * FROM links WHERE id > ? AND id <= ? ORDER BY id'),
        note: prepare('REPLACE INTO notes VALUES (?, ?)'),
      }
    } catch (error) {
      throw explain(error, path)
    } finally {
      existing?.close()
    }
  }

  get causes(): CauseGroup[] {
    return this.groups.list()
  }

  get hasWorkers(): boolean {
    return !!this.database.prepare('SELECT 1 FROM links WHERE worker NOT NULL LIMIT 1').get()
  }

  note<Value>(name: string): Value | undefined {
    return readNote(this.database, name)
  }

  setNote(name: string, value: unknown): void {
    this.statements.note.run(name, JSON.stringify(value))
  }

  /** A note that is true only once the links added so far are written, and is written with them. */
  stageNote(name: string, value: unknown): void {
    this.unwrittenNotes.set(name, value)
  }

  /** To be called once, before anything is added. Gives the highest id so far. */
  reopen({ forgetPages, forgetPending, retryFailed, retrySkipped }: Reopening): number {
    const { database } = this
    const retry = (condition: string): void =>
      database.exec(`UPDATE links SET status = 'pending', cause = NULL, details = NULL WHERE ${condition}`)
    if (forgetPages) database.exec("DELETE FROM links WHERE kind != 'file'")
    if (forgetPending) database.exec("DELETE FROM links WHERE status = 'pending'")
    // A robots.txt may have changed, and one that has not costs no request for the link.
    if (retryFailed) retry("status = 'failed' OR (cause = 'robots-disallowed' AND final_url IS NULL)")
    // What a page forbade stays forbidden: the file's own answer would not say so again.
    if (retrySkipped) retry("status = 'skipped' AND cause != 'robots-tag'")

    const counts = ['saved', 'failed', 'skipped', 'pending'].map((status) => `total(status = '${status}') AS ${status}`)
    const sums = `SELECT ${counts.join()}, total(bytes) AS bytes, max(id) AS id, max(arrival) AS arrival FROM links`
    const { id, arrival, ...totals } = database.prepare(sums).get() ?? {}
    Object.assign(this.totals, totals)
    this.groups = readCauses(database)
    this.lastArrival = Number(arrival)
    return (this.lastId = Number(id))
  }

  add(url: string, kind: Link['kind'], depth: number, referer: string | undefined, publicOnly: boolean): Link {
    const link: Link = {
      id: ++this.lastId,
      url,
      kind,
      depth,
      referer,
      publicOnly,
      status: 'pending',
      problem: undefined,
      file: undefined,
      bytes: 0,
      finalUrl: undefined,
      worker: undefined,
      arrival: undefined,
    }
    this.totals.pending++
    this.unwritten.set(link.id, link)
    return link
  }

  update(link: Link, { status, problem, file, bytes = 0, finalUrl, worker, isImage }: Ending): void {
    const { totals } = this
    if (link.status !== 'analysed') totals[link.status]--
    if (status !== 'analysed') totals[status]++
    totals.bytes += bytes - link.bytes
    if (problem && (status === 'failed' || status === 'skipped'))
      this.groups.add({ status, count: 1, problem, exampleUrl: link.url })
    link.status = status
    link.problem = problem
    link.file = file
    link.bytes = bytes
    link.finalUrl = finalUrl === link.url ? undefined : finalUrl
    link.worker = worker
    link.arrival = isImage && file ? ++this.lastArrival : undefined
    this.unwritten.set(link.id, link)
  }

  get(id: number): Link {
    return this.unwritten.get(id) ?? this.between(id - 1, id)[0]
  }

  /** As last written. */
  between(afterId: number, lastId: number): Link[] {
    return this.statements.range.all(afterId, lastId).map(linkOf)
  }

  /** As last written, as are the next three. */
  *pendingUrls(): Generator<string> {
    const statement = this.database.prepare("SELECT url FROM links WHERE status = 'pending'")
    for (const { url } of statement.iterate()) yield String(url)
  }

  firstPending(origin?: string): string | undefined {
    const sql = "SELECT url FROM links WHERE status = 'pending' AND instr(url, ?) = 1 LIMIT 1"
    return this.database.prepare(sql).get(origin ? `${origin}/` : 'http')?.url as string | undefined
  }

  savedBy(worker: string): number[] {
    const statement = this.database.prepare("SELECT id FROM links WHERE status = 'saved' AND worker = ?")
    return statement.all(worker).map(({ id }) => Number(id))
  }

  savedFiles(afterId: number): SavedFile[] {
    return readSavedFiles(this.database, afterId)
  }

  /** Returns false if the disk has no room, and keeps the changes for the next call. */
  flush(): boolean {
    try {
      inTransaction(this.database, () => {
        this.writeLinks()
        for (const [name, value] of this.unwrittenNotes) this.setNote(name, value)
        this.setNote('totals', this.totals)
      })
      this.unwritten = new Map()
      this.unwrittenNotes.clear()
      return true
    } catch (error) {
      if (sqliteFault(error) === 'full' || sqliteFault(error) === 'io') return false
      throw explain(error, this.path)
    }
  }

  close(): void {
    try {
      // Leaves one plain file, which can be copied, or read from a folder that cannot be written.
      this.database.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE')
    } catch {
      // Someone is reading, or the disk is full. The log then stays beside the record, and is as safe.
    }
    this.database.close()
  }

  private writeLinks(): void {
    const plain: SQLInputValue[] = []
    const full: SQLInputValue[] = []
    for (const link of this.unwritten.values()) {
      // Nobody will read the results of a record that ends with the job.
      if (!this.path && link.status !== 'pending') continue
      const { id, url, status, file = null, bytes, arrival = null } = link
      const { kind, depth, referer = null, publicOnly, problem, finalUrl = null, worker = null } = link
      const isPlain = kind === 'file' && !(depth || referer || publicOnly || problem || finalUrl || worker)
      const rows = isPlain ? plain : full
      rows.push(id, url, status, file, bytes, arrival)
      if (isPlain) continue
      const details = problem?.values ? JSON.stringify(problem.values) : null
      rows.push(kind, depth, referer, Number(publicOnly), problem?.code ?? null, details, finalUrl, worker)
    }
    this.replacePlain(plain)
    this.replaceFull(full)
  }
}
