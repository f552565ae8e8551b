import type { ListColumn } from '../../../shared/crawler/list.ts'
import { ProblemError } from '../../../shared/problem.ts'
import { holdsLink, rejoinLinks } from './cells.ts'
import { cellText, isComment, readRow } from './rows.ts'

/** How a list is laid out. A plain one is a table with a single column and no header. */
export interface Layout {
  delimiter: string
  /** The cells in a row, where that is known; else 1. */
  width: number
  column: number
  /** Whether links in other columns are meant to be left alone. */
  chosen: boolean
  /** The name of the links' column, if it has one. */
  name?: string
  /** The first line after any title and header. */
  firstLine: number
}

interface SampleRow {
  line: number
  cells: string[]
}

/** A sample as it reads with one delimiter. */
interface Table {
  delimiter: string
  width: number
  header?: SampleRow
  /** The rows that hold a link. */
  rows: SampleRow[]
  /** How many of them this delimiter really divides. */
  divided: number
}

const delimiters = ['\t', ';', ',', '|']
const sampleRows = 200
const imageName = /image|img|photo|picture|src|download|telecharg|original|fichier|file/
const linkName = /url|\buri\b|link|lien|href|adress|address/
const asideName = /thumb|vignette|miniature|preview|apercu|page|landing|licen[cs]e|author|auteur|profil/

/** Case and accents aside. */
const plain = (name: string): string => cellText(name).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** How strongly a column's name says "the files to download". */
function rankName(header: string | undefined): number {
  const name = plain(header ?? '')
  if (asideName.test(name)) return -1
  return imageName.test(name) ? 2 : Number(linkName.test(name))
}

/** A cell with half a pair of quotes shows that the row was cut at the wrong character. */
const isDivided = ({ cells }: SampleRow): boolean => cells.length > 1 && !cells.some((cell) => /^\s*"[^"]*$/.test(cell))

function readTable(sample: string, delimiter: string): Table {
  const above: SampleRow[] = []
  const linked: SampleRow[] = []
  for (let at = 0, line = 1; at < sample.length && linked.length < sampleRows;) {
    const { cells, end, lines } = readRow(sample, at, delimiter)
    if (!isComment(cells[0]) && cells.some(holdsLink)) linked.push({ line, cells })
    else if (linked.length === 0 && cells.some(cellText)) above.push({ line, cells })
    at = end
    line += lines
  }

  const rejoin = (width: number): SampleRow[] =>
    linked.map(({ line, cells }) => ({ line, cells: rejoinLinks(cells, delimiter, width) }))
  const isMostly = (test: (cells: string[]) => boolean, rows: SampleRow[]): boolean =>
    rows.filter(({ cells }) => test(cells)).length * 2 > rows.length
  const loose = rejoin(1)
  const firstColumn = loose[0]?.cells.findIndex(holdsLink) ?? 0
  const isTable = isMostly((cells) => cells.length > 1, loose)
  const namesLinks = (name = ''): boolean =>
    isTable ? rankName(name) !== 0 : /^(?:\S+[ _])?(?:urls?|uri|link|lien|href|src|image)$/.test(plain(name))
  const fits = ({ cells: names }: SampleRow): boolean => isMostly((cells) => cells.length >= names.length, linked)
  const nearest = above.slice(-50).filter(fits)
  const header =
    nearest.findLast(({ cells }) => cells.length > 1 && namesLinks(cells[firstColumn])) ??
    nearest.findLast(({ cells }) => (isTable ? cells.length > 1 && !isComment(cells[0]) : namesLinks(cells[0])))

  const isRegular = isTable && linked.every(({ cells }) => cells.length === linked[0].cells.length)
  const isWhole = isRegular && isMostly((cells) => cells.length === linked[0].cells.length, loose)
  const width = header?.cells.length ?? (isWhole ? linked[0].cells.length : 1)
  const rows = rejoin(width)
  return { delimiter, width, header, rows, divided: rows.filter(isDivided).length }
}

function chooseColumn({ rows, header }: Table, wanted: string | undefined): Pick<Layout, 'column' | 'chosen'> {
  const counts = new Map<number, number>()
  for (const { cells } of rows)
    cells.forEach((cell, index) => holdsLink(cell) && counts.set(index, (counts.get(index) ?? 0) + 1))
  const linkColumns = [...counts.keys()].sort((a, b) => a - b)
  const describe = (columns: number[]): string =>
    columns
      .slice(0, 10)
      .map((index) => `${index + 1}${header?.cells[index] ? ` (${cellText(header.cells[index]).slice(0, 40)})` : ''}`)
      .join(', ')

  if (wanted) {
    const named = header?.cells.findIndex((name) => plain(name) === plain(wanted)) ?? -1
    const column = named < 0 ? Number(wanted) - 1 : named
    if (named >= 0 || counts.has(column)) return { column, chosen: true }
    throw new ProblemError('list-unknown-column', { column: wanted, columns: describe(linkColumns) })
  }
  // Links that merely sit at different places from row to row leave nothing to choose.
  const crowded = rows.filter(({ cells }) => cells.filter(holdsLink).length > 1).length
  if (!header && crowded * 2 <= rows.length) return { column: linkColumns[0], chosen: false }
  if (linkColumns.length === 1) return { column: linkColumns[0], chosen: false }

  const ranks = linkColumns.map((index) => rankName(header?.cells[index]))
  const best = linkColumns.filter((_, index) => ranks[index] === Math.max(1, ...ranks))
  if (best.length === 1) return { column: best[0], chosen: true }
  if (crowded === 0) return { column: linkColumns[0], chosen: false }
  throw new ProblemError('list-several-columns', { columns: describe(linkColumns) })
}

/** The layout that the first lines of a list show, or nothing if they hold no link. */
export function findLayout(sample: string, wantedColumn?: string): Layout | undefined {
  const [table] = delimiters
    .filter((delimiter) => delimiter === '\t' || sample.includes(delimiter))
    .map((delimiter) => readTable(sample, delimiter))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.divided - a.divided || b.width - a.width)
  if (!table) return undefined
  const { delimiter, width, header, rows } = table
  const choice = chooseColumn(table, wantedColumn)
  const firstLine = header ? header.line + 1 : rows[0].line
  return { delimiter, width, ...choice, name: header?.cells[choice.column], firstLine }
}

/** Which column is read, if there is more than one. */
export function columnOf({ width, column, chosen, name = '' }: Layout): ListColumn | undefined {
  if (width === 1 && column === 0 && !chosen) return undefined
  return { position: column + 1, header: cellText(name).slice(0, 80) || undefined }
}
