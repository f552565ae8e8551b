import type { CsvCell } from '../csv.ts'
import type { SweepRow } from './sweep.ts'

/** A header of the rows' field names, then their values. */
export function sweepCsvRows(rows: SweepRow[]): CsvCell[][] {
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row) as CsvCell[])]
}
