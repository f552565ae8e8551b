import type { DatabaseSync, DatabaseSyncOptions } from 'node:sqlite'

/** Opens a database without the ExperimentalWarning that some versions of Node print when SQLite is first loaded. */
export function openDatabase(path: string, options: DatabaseSyncOptions = {}): DatabaseSync {
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, options)
  } finally {
    process.emitWarning = emitWarning
  }
}

export function inTransaction(database: DatabaseSync, work: () => void): void {
  database.exec('BEGIN IMMEDIATE')
  try {
    work()
    database.exec('COMMIT')
  } finally {
    if (database.isTransaction) database.exec('ROLLBACK')
  }
}

const faults = {
  5: 'busy',
  6: 'busy',
  8: 'forbidden',
  10: 'io',
  11: 'damaged',
  13: 'full',
  14: 'forbidden',
  26: 'damaged',
} as const

/** SQLITE_IOERR_SHMSIZE, which is how a disk that is full from the start shows. */
const cannotGrowIndex = 4874

export function sqliteFault(error: unknown): (typeof faults)[keyof typeof faults] | undefined {
  const { errcode = 0 } = Object(error) as { errcode?: number }
  return errcode === cannotGrowIndex ? 'full' : faults[(errcode & 0xff) as keyof typeof faults]
}
