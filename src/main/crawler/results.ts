import type { ResultRow, UrlStatus } from '#shared/crawler/results.ts'
import { type CsvCell, csvLine, csvMark } from '#shared/csv.ts'
import type { Wording } from '#shared/wording.ts'
import { RecordReader } from './storage/record-reader.ts'

export function withRecord<Result>(folder: string, read: (record: RecordReader) => Result): Result {
  const record = new RecordReader(folder)
  try {
    return read(record)
  } finally {
    record.close()
  }
}

/** A crawl's rows in batches, so that a record of any size takes little memory. */
export function* readResults(folder: string, status: UrlStatus | undefined): Generator<ResultRow[]> {
  const record = new RecordReader(folder)
  try {
    yield* record.batches(status)
  } finally {
    record.close()
  }
}

type WordedRow = Omit<ResultRow, 'problem'> & { reason: string | null; cause: string | null }

/** A row as JSON and CSV give it, with its problem in words and as a code. */
export function wordedRow({ url, status, problem, ...rest }: ResultRow, words: Wording): WordedRow {
  return { url, status, reason: problem ? words.problem(problem) : null, cause: problem?.code ?? null, ...rest }
}

const csvColumns = ['url', 'status', 'reason', 'cause', 'file', 'bytes', 'finalUrl', 'referer', 'worker'] as const

export const csvHeader = ({ language }: Wording): string => csvMark + csvLine(csvColumns, language)

export function csvRows(rows: ResultRow[], words: Wording): string {
  const cellsOf = (row: WordedRow): CsvCell[] => csvColumns.map((column) => row[column])
  return rows.map((row) => csvLine(cellsOf(wordedRow(row, words)), words.language)).join('')
}
