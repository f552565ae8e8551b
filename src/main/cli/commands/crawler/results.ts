import { once } from 'node:events'
import { plain } from '#main/cli/output.ts'
import { csvHeader, csvRows, readResults, withRecord, type WordedRow } from '#main/crawler/results.ts'
import type { UrlStatus } from '#shared/crawler/results.ts'

interface Options {
  status?: UrlStatus
  json?: boolean
  csv?: boolean
}

const line = (status: string, bytes: string | number, url: string, outcome: string): string =>
  `${status.padEnd(7)}  ${String(bytes).padStart(10)}  ${url}  ${outcome}`.trimEnd() + '\n'

const readable = ({ status, bytes, url, file, reason, worker }: WordedRow): string =>
  plain(line(status, bytes, url, (file ?? reason ?? '') + (worker ? ` (${worker})` : '')))

/** Prints as it reads, since a record may hold millions of rows. */
function* pieces(folder: string, { status, json, csv }: Options): Generator<string> {
  const totals = withRecord(folder, (record) => record.totals)
  const batches = readResults(folder, status, 'en')
  if (json) {
    yield `${JSON.stringify(totals).slice(0, -1)},"rows":[`
    yield* batches.map((rows, index) => (index > 0 ? ',' : '') + JSON.stringify(rows).slice(1, -1))
    yield ']}\n'
  } else {
    yield csv ? csvHeader('en') : line('Status', 'Bytes', 'URL', 'File or reason')
    yield* batches.map((rows) => (csv ? csvRows(rows, 'en') : rows.map(readable).join('')))
  }
}

export async function results(folder: string, options: Options): Promise<void> {
  for (const piece of pieces(folder, options)) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
}
