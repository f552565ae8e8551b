import type { ListColumn } from '#shared/crawler/list.ts'
import { holdsLink, linkAttempt, rejoinLinks } from './cells.ts'
import { chooseColumn, type ColumnChoice, mayNameLinks, wordsOf } from './column.ts'
import { cellText, isComment, isProse, readRow } from './rows.ts'

/** How a list is laid out. A plain one is a table with a single column and no header. */
export interface Layout extends ColumnChoice {
  delimiter: string
  /** The cells in a row, where that is known; else 1. */
  width: number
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
  /** The first row of data, where it has no link and so comes before `rows`. */
  linkless?: SampleRow
  /** The rows that hold a link. */
  rows: SampleRow[]
  /** How many of them this delimiter really divides. */
  divided: number
}

const delimiters = ['\t', ';', ',', '|']
const sampleRows = 200
/** Words that no title or caption is made of alone. */
const bareName = /^(?:(?:urls?|uri|links?|liens?|href|src|images?|img|photos?|pictures?)(?: |$))+$/

/** A cell with half a pair of quotes shows that the row was cut at the wrong character. */
const isDivided = ({ cells }: SampleRow): boolean => cells.length > 1 && !cells.some((cell) => /^\s*"[^"]*$/.test(cell))

/** The rows with a link, and those above the first. */
function sampleOf(sample: string, delimiter: string): { above: SampleRow[]; linked: SampleRow[] } {
  const others: SampleRow[] = []
  const linked: SampleRow[] = []
  const tagged: SampleRow[] = []
  for (let at = 0, line = 1; at < sample.length && linked.length < sampleRows;) {
    const { cells, end, lines } = readRow(sample, at, delimiter)
    if (!cells.some(holdsLink)) {
      if (linked.length === 0 && cells.some(cellText)) others.push({ line, cells })
    } else if (!isComment(cells[0])) linked.push({ line, cells })
    else if (!isProse(cells[0]) && !linkAttempt.test(cells[0])) tagged.push({ line, cells })
    at = end
    line += lines
  }
  // Rows that start like comments show the layout only if there are no others.
  const rows = linked.length > 0 ? linked : tagged.slice(0, sampleRows)
  return { above: others.filter(({ line }) => line < rows[0]?.line), linked: rows }
}

const isNumber = (cell: string): boolean => /^-?\d+(?:[.,]\d+)?$/.test(cellText(cell))
const noValue = /^(?:#?n\/a|nan?|null|none|-)$/i

/** A header has no blank's stand-in over the links, and does not start with a row's number. */
function isData({ cells }: SampleRow, model: string[], column: number): boolean {
  const name = cellText(cells[column] ?? '')
  if (cells.length !== model.length || mayNameLinks(name) || isNumber(name)) return false
  return noValue.test(name) || (isNumber(cells[0]) && isNumber(model[0]))
}

/** A title may come before a table's header, and rows whose link is missing may follow it. */
function findHeader(candidates: SampleRow[], column: number): SampleRow | undefined {
  const nameIn = ({ cells }: SampleRow): string => cells[column] ?? ''
  const isBadLink = (name: string): boolean => linkAttempt.test(name) && !name.includes('(')
  const rows = candidates.filter((row) => row.cells.length > 1 && !isBadLink(nameIn(row)))
  const lastBlock = rows.findLast(({ line }, index) => line !== rows[index - 1]?.line + 1)?.line ?? 0
  const likelihood = (row: SampleRow): number => {
    const { line, cells } = row
    const naming = Number(mayNameLinks(nameIn(row))) + Number(bareName.test(wordsOf(nameIn(row))))
    const isRemark = isComment(cells[0]) && cellText(cells[0]) !== '#'
    if (isRemark && naming === 0) return 0
    const isTitle = !cells.slice(1).some(cellText)
    return (isTitle ? 1 : 10) + 3 * naming + Number(!isRemark) + Number(line >= lastBlock)
  }
  // The first of the likeliest: a header taken for a row is reported, while a row taken for the header would be lost.
  let best: SampleRow | undefined
  for (const row of rows) if (likelihood(row) > (best ? likelihood(best) : 0)) best = row
  return best
}

function readTable(sample: string, delimiter: string): Table {
  const { above, linked } = sampleOf(sample, delimiter)
  const rejoin = (width: number): SampleRow[] =>
    linked.map(({ line, cells }) => ({ line, cells: rejoinLinks(cells, delimiter, width) }))
  const isMostly = (test: (cells: string[]) => boolean, rows: SampleRow[]): boolean =>
    rows.filter(({ cells }) => test(cells)).length * 2 > rows.length
  const loose = rejoin(1)
  const firstColumn = loose[0]?.cells.findIndex(holdsLink) ?? 0
  const isTable = isMostly((cells) => cells.length > 1, loose)
  const namesLinks = (name = ''): boolean =>
    /^(?:\S+[ _])?(?:urls?|uri|link|lien|href|src|image)$/i.test(cellText(name))
  const commonLength = linked.map(({ cells }) => cells.length).sort((a, b) => b - a)[linked.length >> 1]
  const fitting = above.filter(({ cells }) => cells.length <= commonLength)
  const linkless = isTable ? fitting.find((row) => isData(row, loose[0].cells, firstColumn)) : undefined
  const header = isTable
    ? findHeader(linkless ? fitting.slice(0, fitting.indexOf(linkless)) : fitting, firstColumn)
    : (fitting.findLast(({ cells }) => cells.length > 1 && namesLinks(cells[firstColumn])) ??
      fitting.findLast(({ cells }) => namesLinks(cells[0])))

  const isRegular = isTable && linked.every(({ cells }) => cells.length === linked[0].cells.length)
  const isWhole = isRegular && isMostly((cells) => cells.length === linked[0].cells.length, loose)
  const width = header?.cells.length ?? (isWhole ? linked[0].cells.length : 1)
  const rows = rejoin(width)
  return { delimiter, width, header, linkless, rows, divided: rows.filter(isDivided).length }
}

/** The layout that the first lines of a list show, or nothing if they hold no link. */
export function findLayout(sample: string, wantedColumn?: string): Layout | undefined {
  const [table] = delimiters
    .filter((delimiter) => delimiter === '\t' || sample.includes(delimiter))
    .map((delimiter) => readTable(sample, delimiter))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.divided - a.divided || b.width - a.width)
  if (!table) return undefined
  const { delimiter, width, header, linkless, rows } = table
  const choice = chooseColumn(
    rows.map(({ cells }) => cells),
    header?.cells,
    wantedColumn,
  )
  const firstLine = header ? header.line + 1 : (linkless ?? rows[0]).line
  return { delimiter, width, ...choice, name: header?.cells[choice.column], firstLine }
}

/** Which column is read, if there is more than one. */
export function columnOf({ width, column, chosen, name = '' }: Layout): ListColumn | undefined {
  if (width === 1 && column === 0 && !chosen) return undefined
  return { position: column + 1, header: cellText(name).slice(0, 80) || undefined }
}
