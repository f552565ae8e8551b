import { type CsvCell, toCsv } from '../../../shared/csv.ts'
import type { Language } from '../../../shared/language.ts'
import type { Wording } from '../../platform/wording.ts'

export interface Column<Row> {
  /** Also the name of the slot that replaces its cells. */
  key: string
  title: string
  /** What is sorted and exported. */
  value(row: Row): CsvCell
  /** What is shown, where that differs. */
  text?(row: Row): string
  /** The unit of `value`, for the CSV's header. */
  unit?: string
  /** Set to the right. */
  numeric?: boolean
  /** Its share of the width, 1 by default. */
  width?: number
}

/** A table as data: the window, the CSV export and the report all draw from it. */
export interface TableSpec<Row> {
  title: string
  columns: Column<Row>[]
  rows: readonly Row[]
}

export type AnyTableSpec = TableSpec<unknown>

export function cellText<Row>(column: Column<Row>, row: Row, words: Wording): string {
  if (column.text) return column.text(row)
  const value = column.value(row)
  if (typeof value === 'boolean') return words.t(value ? 'ui.yes' : 'ui.no')
  return typeof value === 'number' ? words.number(value) : (value ?? '–')
}

export function tableToCsv<Row>({ columns, rows }: TableSpec<Row>, language: Language): string {
  const header = columns.map(({ title, unit }) => (unit ? `${title} (${unit})` : title))
  return toCsv([header, ...rows.map((row) => columns.map((column) => column.value(row)))], language)
}
