import type { Language } from './language.ts'

export type CsvCell = string | number | boolean | null | undefined

function encodeCell(cell: CsvCell, language: Language): string {
  if (typeof cell === 'number') return language === 'fr' ? String(cell).replace('.', ',') : String(cell)
  // A spreadsheet would run text that starts like a formula.
  const text = String(cell ?? '').replace(/^(?=\s*[=+\-@]|[\t\r])/, "'")
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** One line as that language's spreadsheets read it: French ones expect semicolons and decimal commas. */
export function csvLine(cells: readonly CsvCell[], language: Language = 'en'): string {
  return cells.map((cell) => encodeCell(cell, language)).join(language === 'fr' ? ';' : ',') + '\r\n'
}

/** Starts a CSV file: without it, Excel misreads UTF-8. */
export const csvMark = '\ufeff'

export function toCsv(rows: readonly (readonly CsvCell[])[], language: Language = 'en'): string {
  return csvMark + rows.map((row) => csvLine(row, language)).join('')
}
