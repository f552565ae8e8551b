import { once } from 'node:events'
import { plain } from '#main/cli/output.ts'
import { csvHeader, csvRows, readResults, withRecord, wordedRow } from '#main/crawler/results.ts'
import type { ResultRow, UrlStatus } from '#shared/crawler/results.ts'
import { resultTable } from '#shared/crawler/view.ts'
import type { Column } from '#shared/view/table.ts'
import { english } from '#shared/wording.ts'

interface Options {
  status?: UrlStatus
  json?: boolean
  csv?: boolean
}

const [status, url, detail, size] = resultTable(english).columns

/** The widest cells are not known in advance, so the columns of fixed width come first. */
function line(cell: (column: Column<ResultRow>) => unknown): string {
  const cells = [String(cell(status)).padEnd(7), String(cell(size)).padStart(10), cell(url), cell(detail)]
  return plain(cells.join('  ').trimEnd()) + '\n'
}

/** Prints as it reads, since a record may hold millions of rows. */
function* pieces(folder: string, options: Options): Generator<string> {
  const totals = withRecord(folder, (record) => record.totals)
  const batches = readResults(folder, options.status)
  if (options.json) {
    const worded = batches.map((rows) => JSON.stringify(rows.map((row) => wordedRow(row, english))).slice(1, -1))
    yield `${JSON.stringify(totals).slice(0, -1)},"rows":[`
    yield* worded.map((rows, index) => (index > 0 ? ',' : '') + rows)
    yield ']}\n'
  } else if (options.csv) {
    yield csvHeader(english)
    yield* batches.map((rows) => csvRows(rows, english))
  } else {
    yield line(({ title }) => title)
    yield* batches.map((rows) => rows.map((row) => line((column) => column.value(row))).join(''))
  }
}

export async function results(folder: string, options: Options): Promise<void> {
  for (const piece of pieces(folder, options)) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
}
