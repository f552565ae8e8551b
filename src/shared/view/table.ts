import { type CsvCell, toCsv } from '../csv.ts'
import { type Quantity, rateUnits } from '../units.ts'
import type { Wording } from '../wording.ts'

export interface Column<Row> {
  /** Also the name of the slot that replaces its cells. */
  key: string
  title: string
  /** What is sorted and exported. */
  value(row: Row): CsvCell
  /** What kind of number `value` is. It says how to show it, to the right, and in which unit to export it. */
  quantity?: Quantity
  /** What is shown, where that differs. */
  text?(row: Row): string
  /** The unit of `value`, for the CSV's header. */
  unit?: string
  /** Set to the right. */
  numeric?: boolean
  /** Its share of the width, 1 by default. */
  width?: number
}

/** A table as data: the command, the window, the CSV file and the report all draw from it. */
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
  return typeof value === 'number' ? words.quantity(value, column.quantity ?? 'number') : (value ?? '–')
}

export const isNumeric = ({ numeric, quantity }: Column<never>): boolean => numeric ?? quantity !== undefined

/** The unit in which a quantity is exported, and what one of that unit is worth. */
function csvUnit(quantity: Quantity | undefined, words: Wording): [unit?: string, worth?: number] {
  if (quantity === 'rate') return [words.rateUnit, rateUnits[words.rateUnit]]
  if (quantity === 'percent') return ['%', 0.01]
  if (quantity === 'seconds') return ['s', 1]
  return quantity === 'bytes' ? [words.t('ui.bytes'), 1] : []
}

/** Plain numbers, with each column's unit in its title. */
export function tableToCsv<Row>({ columns, rows }: TableSpec<Row>, words: Wording): string {
  const units = columns.map(({ quantity }) => csvUnit(quantity, words))
  const header = columns.map(({ title, unit: own }, index) => {
    const unit = own ?? units[index][0]
    return unit ? `${title} (${unit})` : title
  })
  const cellsOf = (row: Row): CsvCell[] =>
    columns.map((column, index) => {
      const value = column.value(row)
      return column.quantity && typeof value === 'number' ? Number((value / (units[index][1] ?? 1)).toFixed(6)) : value
    })
  return toCsv([header, ...rows.map(cellsOf)], words.language)
}
