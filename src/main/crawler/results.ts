import type { ResultRow, UrlStatus } from '#shared/crawler/results.ts'
import { csvLine, csvMark } from '#shared/csv.ts'
import type { Language } from '#shared/language.ts'
import { Wording } from '#shared/wording.ts'
import { RecordReader } from './storage/record-reader.ts'

/** A row with its problem as a code and in words. */
export interface WordedRow extends Omit<ResultRow, 'problem'> {
  reason: string | null
  cause: string | null
}

export function withRecord<Result>(folder: string, read: (record: RecordReader) => Result): Result {
  const record = new RecordReader(folder)
  try {
    return read(record)
  } finally {
    record.close()
  }
}

/** A crawl's rows in batches, so that a record of any size takes little memory. */
export function* readResults(
  folder: string,
  status: UrlStatus | undefined,
  language: Language,
): Generator<WordedRow[]> {
  const record = new RecordReader(folder)
  const worded = ({ url, status, problem, ...rest }: ResultRow): WordedRow => ({
    url,
    status,
    reason: problem ? new Wording({ language }).problem(problem) : null,
    cause: problem?.code ?? null,
    ...rest,
  })
  try {
    for (const rows of record.batches(status)) yield rows.map(worded)
  } finally {
    record.close()
  }
}

const csvColumns = ['url', 'status', 'reason', 'cause', 'file', 'bytes', 'finalUrl', 'referer', 'worker'] as const

export const csvHeader = (language: Language): string => csvMark + csvLine(csvColumns, language)

export function csvRows(rows: WordedRow[], language: Language): string {
  const cellsOf = (row: WordedRow): WordedRow[keyof WordedRow][] => csvColumns.map((column) => row[column])
  return rows.map((row) => csvLine(cellsOf(row), language)).join('')
}
