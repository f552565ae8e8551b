import type { DatabaseSync } from 'node:sqlite'

/** "RSDH", which tells our file from another program's. */
export const applicationId = 0x52534448

function createRuns(database: DatabaseSync): void {
  database.exec(`
    CREATE TABLE runs (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      job TEXT NOT NULL,
      ended_at INTEGER NOT NULL,
      cancelled INTEGER NOT NULL,
      name TEXT NOT NULL DEFAULT '',
      captions TEXT,
      deleted_at INTEGER
    );
    CREATE TABLE run_data (id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, gzipped_json BLOB NOT NULL);
    CREATE TABLE report_draft (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
    PRAGMA application_id = ${applicationId};`)
}

/** A draft that cannot be read is carried over as it is, to be reported like any damaged report. */
function reportOfDraft(json: string): string {
  try {
    const { runs = [], ...fields } = JSON.parse(json) as { runs?: { id: number }[] }
    const choices = Object.fromEntries(runs.map(({ id, ...choice }) => [`run-${id}`, choice]))
    return JSON.stringify({ ...fields, ...choices, runIds: runs.map(({ id }) => id), createdAt: Date.now() })
  } catch {
    return json
  }
}

function addEndingsAndReports(database: DatabaseSync): void {
  const draft = database.prepare('SELECT json FROM report_draft').get()
  database.exec(`
    ALTER TABLE runs ADD ending TEXT NOT NULL DEFAULT 'done';
    UPDATE runs SET ending = 'cancelled' WHERE cancelled;
    ALTER TABLE runs DROP cancelled;
    ALTER TABLE runs ADD resume_folder TEXT;
    CREATE TABLE reports (id TEXT PRIMARY KEY, json TEXT NOT NULL);
    DROP TABLE report_draft;`)
  if (draft) database.prepare("INSERT INTO reports VALUES ('first', ?)").run(reportOfDraft(String(draft.json)))
}

/** The step at index n takes a file from version n to the next. An empty file is at version 0. */
export const migrations = [createRuns, addEndingsAndReports]
