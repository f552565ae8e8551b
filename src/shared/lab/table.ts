import { type CsvCell, toCsv } from '../csv.ts'
import type { Language } from '../language.ts'
import { type RateUnit, rateUnits } from '../units.ts'
import { formatQuantity, type Quantity, type Words } from './quantities.ts'

export type Cell = number | string | null

/** Worded for one language, with its numbers still raw, so that it can be sorted, formatted or exported. */
export interface Table {
  /** A column without a quantity holds text. */
  columns: { title: string; quantity?: Quantity }[]
  rows: Cell[][]
}

export type Column<Row> = [title: Words, cell: (row: Row) => Cell | undefined, quantity?: Quantity]

export function tableOf<Row>(rows: readonly Row[], language: Language, columns: Column<Row>[]): Table {
  return {
    columns: columns.map(([title, , quantity]) => ({ title: title[language], quantity })),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row) ?? null)),
  }
}

export function formatCell(cell: Cell, quantity: Quantity | undefined, language: Language, unit?: RateUnit): string {
  if (typeof cell === 'number') return formatQuantity(cell, quantity ?? 'number', language, unit)
  return cell ?? (quantity ? '–' : '')
}

export function csvUnit(quantity: Quantity | undefined, language: Language, unit: RateUnit): string {
  const units = { number: '', bytes: language === 'fr' ? 'octets' : 'bytes', seconds: 's', rate: unit, percent: '%' }
  return units[quantity ?? 'number']
}

/** A plain number in the unit of `csvUnit`. */
export function csvCell(cell: Cell, quantity: Quantity | undefined, unit: RateUnit): CsvCell {
  const scale = quantity === 'rate' ? rateUnits[unit] : quantity === 'percent' ? 0.01 : 1
  return typeof cell === 'number' ? Number((cell / scale).toFixed(6)) : cell
}

/** Plain numbers, with each column's unit in its title. */
export function tableToCsv({ columns, rows }: Table, language: Language, unit: RateUnit = 'Mbit/s'): string {
  const header = columns.map(({ title, quantity }) => {
    const name = csvUnit(quantity, language, unit)
    return name ? `${title} (${name})` : title
  })
  const body = rows.map((row) => row.map((cell, index) => csvCell(cell, columns[index].quantity, unit)))
  return toCsv([header, ...body], language)
}
