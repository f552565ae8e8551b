import type { AnyTableSpec, Column, TableSpec } from '../view/table.ts'
import type { Wording } from '../wording.ts'
import type { Run } from './experiment.ts'
import type { Quantity } from './quantities.ts'
import { type Cell, csvCell, csvUnit, formatCell, type Table } from './table.ts'

const quantityWidths: Record<Quantity, number> = { number: 0.8, bytes: 0.95, seconds: 1, percent: 0.8, rate: 1.35 }
const lettersPerWidth = 10

/** The share of a table's width that holds the longest of these texts, within reason. */
const widthOf = (texts: string[]): number =>
  Math.min(5, 0.1 + Math.max(...texts.map(({ length }) => length)) / lettersPerWidth)

export function quantityColumn<Row>(
  title: string,
  quantity: Quantity,
  cell: (row: Row) => Cell,
  { language, rateUnit }: Wording,
): Column<Row> {
  return {
    key: title,
    title,
    numeric: true,
    width: Math.max(quantityWidths[quantity], widthOf(title.split(' '))),
    unit: csvUnit(quantity, language, rateUnit),
    value: (row) => csvCell(cell(row), quantity, rateUnit),
    text: (row) => formatCell(cell(row), quantity, language, rateUnit),
  }
}

/** The table that the command prints, as the window and the report draw it. */
export function toTableSpec(title: string, { columns, rows }: Table, words: Wording): TableSpec<Cell[]> {
  return {
    title,
    rows,
    columns: columns.map(({ title, quantity }, index): Column<Cell[]> =>
      quantity
        ? quantityColumn(title, quantity, (row) => row[index], words)
        : {
            key: title,
            title,
            width: widthOf([title, ...rows.slice(0, 50).map((row) => String(row[index] ?? ''))]),
            value: (row) => row[index],
          },
    ),
  }
}

/** What did not run or did not arrive. A table with nothing to say is left out. */
export function troubleTables({ failures, badLines, badLineCount }: Run, words: Wording): AnyTableSpec[] {
  const title = (name: string): string => words.t(`lab.columns.${name}`)
  const failed: TableSpec<Run['failures'][number]> = {
    title: words.t('lab.failures'),
    rows: failures,
    columns: [
      { key: 'count', title: title('count'), value: (group) => group.count, numeric: true, width: 0.7 },
      { key: 'status', title: title('outcome'), value: (group) => words.t(`lab.outcomes.${group.status}`) },
      { key: 'cause', title: title('cause'), value: (group) => words.problem(group.problem), width: 4 },
      { key: 'example', title: title('example'), value: (group) => group.exampleUrl, width: 2.5 },
    ],
  }
  const bad: TableSpec<Run['badLines'][number]> = {
    title: words.t(badLineCount > badLines.length ? 'lab.firstBadLines' : 'lab.badLines', {
      shown: badLines.length,
      total: badLineCount,
    }),
    rows: badLines,
    columns: [
      { key: 'line', title: title('line'), value: (bad) => bad.line, numeric: true, width: 0.7 },
      { key: 'text', title: title('text'), value: (bad) => bad.text, width: 3 },
      { key: 'cause', title: title('cause'), value: (bad) => words.problem(bad.problem), width: 4 },
    ],
  }
  return [failed, bad].filter(({ rows }) => rows.length > 0)
}
