import type { Quantity } from '../units.ts'
import type { Fact, Tone } from '../view/fact.ts'
import type { Column, TableSpec } from '../view/table.ts'
import type { Wording } from '../wording.ts'
import type { CauseGroup, CrawlProgress, HostRow, WorkerRow } from './crawl.ts'
import type { BadLine, ListColumn } from './list.ts'
import type { ResultRow, UrlStatus } from './results.ts'

/** A run has every figure; a folder's record has only the totals. */
type Figures = Partial<CrawlProgress>

const figures = {
  bandwidth: ['rate', (run) => run.bitsPerSecond],
  meanBandwidth: ['rate', (run) => run.bitsPerSecond],
  elapsed: ['seconds', (run) => run.seconds],
  saved: ['number', (run) => run.saved],
  size: ['bytes', (run) => run.bytes],
  failed: ['number', (run) => run.failed],
  skipped: ['number', (run) => run.skipped],
  pending: ['number', (run) => run.pending],
  requests: ['number', (run) => run.requests],
  refusals: ['number', (run) => run.refusals],
  pages: ['number', (run) => run.analysers?.pagesDone],
} satisfies Record<string, [Quantity, (run: Figures) => number | undefined]>

export type FigureName = keyof typeof figures
export const totalFigures = ['saved', 'size', 'failed', 'skipped'] as const

/** A discarded crawl saves nothing, so it calls its files downloaded. */
const savedAs = (name: string, discarded?: boolean): string => (discarded && name === 'saved' ? 'downloaded' : name)

export function figureOf(name: FigureName, run: Figures, words: Wording): Fact {
  const [quantity, read] = figures[name]
  const value = read(run)
  return {
    label: words.t(`crawl.figures.${savedAs(name, run.discarded)}`),
    value: value === undefined ? '–' : words.quantity(value, quantity),
    tone: name === 'failed' && value ? 'bad' : undefined,
  }
}

export function columnFacts(column: ListColumn | undefined, words: Wording): Fact[] {
  if (!column) return []
  const { position, header } = column
  return [{ label: words.t('crawl.source.column'), value: header ? `${position} (${header})` : String(position) }]
}

export const statusTones: Record<UrlStatus, Tone> = {
  saved: 'good',
  failed: 'bad',
  skipped: 'warning',
  pending: 'neutral',
}

export const statusLabel = (status: UrlStatus, words: Wording, discarded?: boolean): string =>
  words.t(`crawl.results.statuses.${savedAs(status, discarded)}`)

/** A table whose title, and each column's, is under `texts` in the catalogue. */
function tableOf<Row>(
  texts: string,
  words: Wording,
  rows: Row[],
  columns: Omit<Column<Row>, 'title'>[],
): TableSpec<Row> {
  const titled = columns.map((column) => ({
    ...column,
    title: words.t(`${texts}.${column.key}`, { unit: words.rateUnit }),
  }))
  return { title: words.t(`${texts}.title`), rows, columns: titled }
}

/** Its rows are too many to hold, so whoever shows it reads them as it goes. The command prints each `value`. */
export function resultTable(words: Wording, discarded?: boolean): TableSpec<ResultRow> {
  const cause = ({ problem }: ResultRow): string | undefined => problem && words.problem(problem)
  return tableOf<ResultRow>(
    'crawl.results',
    words,
    [],
    [
      {
        key: 'status',
        value: (row) => row.status,
        text: (row) => statusLabel(row.status, words, discarded),
        width: 1.55,
      },
      { key: 'url', value: (row) => row.url, width: 1.6 },
      {
        key: 'detail',
        value: (row) => (row.file ?? cause(row) ?? '') + (row.worker ? ` (${row.worker})` : ''),
        // A narrow cell is cut at its end, which would hide the worker.
        text: (row) => cause(row) ?? ([row.worker, row.file].filter(Boolean).join(' · ') || '–'),
        width: 2.1,
      },
      {
        key: 'size',
        quantity: 'bytes',
        value: (row) => row.bytes,
        text: (row) => (row.status === 'saved' ? words.bytes(row.bytes) : '–'),
      },
    ],
  )
}

/** Without `live`, it leaves out what is true only for a moment. */
export function hostTable(rows: HostRow[], words: Wording, live: boolean): TableSpec<HostRow> {
  const learned = ` (${words.t('crawl.hosts.learned')})`
  const table = tableOf('crawl.hosts', words, rows, [
    { key: 'host', value: (row) => row.host, width: 1.9 },
    { key: 'connections', quantity: 'number', value: (row) => row.connections, width: 1.3 },
    {
      key: 'limit',
      quantity: 'number',
      value: (row) => row.limit,
      text: (row) => words.number(row.limit) + (row.learned ? learned : ''),
      width: 1.2,
    },
    { key: 'speed', quantity: 'number', value: (row) => words.inRateUnit(row.bitsPerSecond), width: 1.3 },
    { key: 'done', quantity: 'number', value: (row) => row.done, width: 0.8 },
    { key: 'queued', quantity: 'number', value: (row) => row.queued, width: 0.8 },
    { key: 'refusals', quantity: 'number', value: (row) => row.refusals, width: 0.9 },
    {
      key: 'wait',
      quantity: 'seconds',
      value: (row) => row.waitSeconds,
      text: (row) => (row.waitSeconds > 0 ? words.seconds(row.waitSeconds) : '–'),
      width: 0.9,
    },
  ])
  const momentary = ['connections', 'queued', 'wait']
  return { ...table, columns: table.columns.filter(({ key }) => live || !momentary.includes(key)) }
}

/** A cause in sentences, for a list. */
export function describeCause(
  { status, count, problem, exampleUrl }: CauseGroup,
  words: Wording,
): Record<'count' | 'cause' | 'advice' | 'example', string> {
  return {
    count: words.t(`crawl.problems.${status}`, { count }),
    cause: words.problem(problem),
    advice: words.advice(problem) ?? '',
    example: words.t('crawl.problems.example', { url: exampleUrl }),
  }
}

export function causeTable(rows: CauseGroup[], words: Wording): TableSpec<CauseGroup> {
  return tableOf('crawl.causes', words, rows, [
    { key: 'status', value: (row) => statusLabel(row.status, words), width: 0.9 },
    { key: 'count', quantity: 'number', value: (row) => row.count },
    { key: 'cause', value: (row) => words.problem(row.problem), width: 2 },
    { key: 'advice', value: (row) => words.advice(row.problem), width: 2 },
  ])
}

export function badLineTable(
  { badLines, badLineCount }: Pick<CrawlProgress, 'badLines' | 'badLineCount'>,
  words: Wording,
): TableSpec<BadLine> {
  const table = tableOf('crawl.badLines', words, badLines, [
    { key: 'line', quantity: 'number', value: (row) => row.line, width: 0.7 },
    { key: 'text', value: (row) => row.text, width: 2 },
    { key: 'cause', value: (row) => words.problem(row.problem), width: 3 },
  ])
  const counts = { shown: badLines.length, total: badLineCount }
  return counts.total > counts.shown ? { ...table, title: words.t('crawl.badLines.first', counts) } : table
}

/** A worker's part of the bytes of them all, from 0 to 1. */
export function shareOf({ bytes }: { bytes: number }, workers: { bytes: number }[]): number {
  return bytes / workers.reduce((sum, worker) => sum + worker.bytes, 0) || 0
}

export function workerTable(rows: WorkerRow[], words: Wording): TableSpec<WorkerRow> {
  return tableOf('cluster.machines', words, rows, [
    { key: 'name', value: (row) => row.name, width: 2 },
    { key: 'state', value: (row) => words.t(`cluster.states.${row.state}`) },
    { key: 'files', quantity: 'number', value: (row) => row.files },
    { key: 'size', quantity: 'bytes', value: (row) => row.bytes },
    { key: 'speed', quantity: 'rate', value: (row) => row.bitsPerSecond },
    {
      key: 'share',
      quantity: 'percent',
      value: (row) => shareOf(row, rows),
      text: (row) => words.percent(shareOf(row, rows)),
    },
  ])
}
