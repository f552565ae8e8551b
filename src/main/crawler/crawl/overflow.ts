import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { openDatabase } from '../storage/sqlite.ts'

/** What a long list does not leave room for in memory, in a temporary database that SQLite removes by itself. */
export class Overflow {
  private readonly database: DatabaseSync
  private readonly statements: Record<'see' | 'park' | 'take', StatementSync>
  private readonly hosts = new Map<string, { number: number; lastTaken: number }>()
  private parked = 0

  constructor() {
    this.database = openDatabase('')
    this.database.exec(`
      PRAGMA cache_size = -8000; PRAGMA journal_mode = MEMORY;
      CREATE TABLE seen (url TEXT PRIMARY KEY) WITHOUT ROWID;
      CREATE TABLE parked (host INTEGER, turn INTEGER, id INTEGER, PRIMARY KEY (host, turn)) WITHOUT ROWID;
      BEGIN`)
    this.statements = {
      see: this.database.prepare('INSERT OR IGNORE INTO seen VALUES (?)'),
      park: this.database.prepare('INSERT INTO parked VALUES (?, ?, ?)'),
      take: this.database.prepare('SELECT turn, id FROM parked WHERE host = ? AND turn > ? ORDER BY turn LIMIT ?'),
    }
  }

  /** Whether this is the first time. */
  see(url: string): boolean {
    return this.statements.see.run(url).changes === 1
  }

  park(origin: string, id: number): void {
    let host = this.hosts.get(origin)
    if (!host) this.hosts.set(origin, (host = { number: this.hosts.size, lastTaken: 0 }))
    this.statements.park.run(host.number, ++this.parked, id)
  }

  /** The ids of a host's next links. */
  take(origin: string, count: number): number[] {
    const host = this.hosts.get(origin)
    if (!host) return []
    const rows = this.statements.take.all(host.number, host.lastTaken, count)
    host.lastTaken = Number(rows.at(-1)?.turn ?? host.lastTaken)
    return rows.map(({ id }) => Number(id))
  }

  close(): void {
    this.database.close()
  }
}
