import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { Jump } from '#main/download/pool/task.ts'
import { openDatabase } from '#main/storage/sqlite.ts'

/** What a long list does not leave room for in memory, in a temporary database that SQLite removes by itself. */
export class Overflow {
  private readonly database: DatabaseSync
  private readonly statements: Record<'see' | 'park' | 'after' | 'before' | 'at' | 'remove', StatementSync>
  private readonly hosts = new Map<string, { number: number; left: number; lastTaken: number; isBackwards: boolean }>()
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
      before: this.database.prepare(
        'SELECT turn, id FROM parked WHERE host = ? AND turn < ? ORDER BY turn DESC LIMIT ?',
      ),
      at: this.database.prepare('SELECT turn FROM parked WHERE host = ? ORDER BY turn LIMIT 1 OFFSET ?'),
      remove: this.database.prepare('DELETE FROM parked WHERE host = ? AND turn BETWEEN ? AND ?'),
      after: this.database.prepare('SELECT turn, id FROM parked WHERE host = ? AND turn > ? ORDER BY turn LIMIT ?'),
    }
  }

  /** Whether this is the first time. */
  see(url: string): boolean {
    return this.statements.see.run(url).changes === 1
  }

  park(origin: string, id: number): void {
    let host = this.hosts.get(origin)
    if (!host) this.hosts.set(origin, (host = { number: this.hosts.size, left: 0, lastTaken: 0, isBackwards: false }))
    host.left++
    this.statements.park.run(host.number, ++this.parked, id)
  }

  /** The ids of a host's next links. Past the last come those that a jump left behind. */
  take(origin: string, count: number, jump?: Jump): number[] {
    const host = this.hosts.get(origin)
    if (!host?.left) return []
    const { after, before, at, remove } = this.statements
    if (jump === 'back') host.isBackwards = !host.isBackwards
    else if (jump !== undefined) host.lastTaken = Number(at.get(host.number, Math.floor(jump * host.left))?.turn)
    const [next, start] = host.isBackwards ? [before, this.parked + 1] : [after, 0]
    let rows = next.all(host.number, host.lastTaken, count)
    if (rows.length === 0) rows = next.all(host.number, start, count)
    const turns = rows.map(({ turn }) => Number(turn))
    remove.run(host.number, Math.min(...turns), Math.max(...turns))
    host.lastTaken = turns[turns.length - 1]
    host.left -= rows.length
    return rows.map(({ id }) => Number(id))
  }

  close(): void {
    this.database.close()
  }
}
