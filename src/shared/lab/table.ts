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

/** Plain numbers, with each column's unit in its title. */
export function tableToCsv({ columns, rows }: Table, language: Language, unit: RateUnit = 'Mbit/s'): string {
  const units = { number: '', bytes: language === 'fr' ? 'octets' : 'bytes', seconds: 's', rate: unit, percent: '%' }
  const scales = { number: 1, bytes: 1, seconds: 1, rate: rateUnits[unit], percent: 0.01 }
  const header = columns.map(({ title, quantity = 'number' }) =>
    units[quantity] ? `${title} (${units[quantity]})` : title,
  )
  const plain = (cell: Cell, index: number): CsvCell =>
    typeof cell === 'number' ? Number((cell / scales[columns[index].quantity ?? 'number']).toFixed(6)) : cell
  return toCsv([header, ...rows.map((row) => row.map(plain))], language)
}
