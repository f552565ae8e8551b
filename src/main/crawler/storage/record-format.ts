import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { CauseGroups } from '#main/download/cause-groups.ts'
import { openDatabase, sqliteFault } from '#main/storage/sqlite.ts'
import type { CauseGroup } from '#shared/crawler/crawl.ts'
import type { UrlStatus } from '#shared/crawler/results.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'

export const recordPath = (folder: string): string => join(folder, 'crawl.sqlite')

/** The system goes on writing an open record that was removed or moved, so only its path tells. */
export function requireRecordIn(folder: string): void {
  if (!existsSync(recordPath(folder))) throw new ProblemError('folder-gone', { folder })
}

/** "RING" in ASCII. */
const applicationId = 0x52494e47
const version = 1

/** One row of the record. */
export interface Link {
  id: number
  /** Without credentials. */
  url: string
  /** A `start` is a page that the user gave, and a `guess` a sitemap that may well not exist. */
  kind: 'file' | 'start' | 'page' | 'sitemap' | 'guess'
  depth: number
  referer: string | undefined
  publicOnly: boolean
  status: UrlStatus | 'analysed'
  problem: Problem | undefined
  file: string | undefined
  bytes: number
  finalUrl: string | undefined
  /** The cluster worker that holds the file. */
  worker: string | undefined
  /** An image's place in the order of arrival. */
  arrival: number | undefined
}

// URLs have no index: keeping one on disk would cost more than the downloads do. The frontier knows which it has seen.
export const schema = `
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${version};
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE links (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL,
    kind TEXT NOT NULL DEFAULT 'file',
    depth INTEGER NOT NULL DEFAULT 0,
    referer TEXT,
    public_only INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'pending',
    cause TEXT,
    details TEXT,
    file TEXT,
    bytes INTEGER NOT NULL DEFAULT 0,
    final_url TEXT,
    worker TEXT,
    arrival INTEGER
  );
  CREATE INDEX gallery ON links (arrival) WHERE arrival IS NOT NULL;`

function problemOf(code: unknown, details: unknown): Problem | undefined {
  return code ? ({ code, values: details ? JSON.parse(String(details)) : undefined } as Problem) : undefined
}

export function linkOf(row: Record<string, unknown>): Link {
  return {
    id: row.id,
    url: row.url,
    kind: row.kind,
    depth: row.depth,
    referer: row.referer ?? undefined,
    publicOnly: row.public_only === 1,
    status: row.status,
    problem: problemOf(row.cause, row.details),
    file: row.file ?? undefined,
    bytes: row.bytes,
    finalUrl: row.final_url ?? undefined,
    worker: row.worker ?? undefined,
    arrival: row.arrival ?? undefined,
  } as Link
}

/** A failure of SQLite in the user's terms. */
export function explain(error: unknown, path: string): unknown {
  const fault = sqliteFault(error)
  if (fault === 'full') return new ProblemError('no-space-left')
  if (fault === 'forbidden') return new ProblemError('file-forbidden', { path })
  const isDamaged = fault === 'damaged' || error instanceof SyntaxError || /no such (table|column)/.test(String(error))
  return isDamaged ? new ProblemError('record-damaged', { path }) : error
}

/** Opens a record for reading; nothing where none has been written yet. A damaged or newer one is refused. */
export function readRecord(path: string): DatabaseSync | undefined {
  if (!existsSync(path) || statSync(path).size === 0) return undefined
  let database: DatabaseSync | undefined
  try {
    database = openDatabase(path, { readOnly: true, timeout: 2000 })
    const question =
      'SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version'
    const { application_id, user_version, tables } = database.prepare(question).get() ?? {}
    if (application_id === applicationId && user_version === version) return database
    if (application_id === 0 && tables === 0) return void database.close()
    const isNewer = application_id === applicationId && Number(user_version) > version
    throw new ProblemError(isNewer ? 'record-newer' : 'record-damaged', { path })
  } catch (error) {
    database?.close()
    throw explain(error, path)
  }
}

export function readNote<Value>(database: DatabaseSync, name: string): Value | undefined {
  const row = database.prepare('SELECT value FROM notes WHERE name = ?').get(name)
  return row && (JSON.parse(String(row.value)) as Value)
}

export function readCauses(database: DatabaseSync): CauseGroups {
  const groups = new CauseGroups()
  const sql = 'SELECT *, count(*) AS count FROM links WHERE cause NOT NULL GROUP BY cause, details'
  for (const { status, count, cause, details, url } of database.prepare(sql).iterate())
    groups.add({ status, count, problem: problemOf(cause, details), exampleUrl: url } as CauseGroup)
  return groups
}
