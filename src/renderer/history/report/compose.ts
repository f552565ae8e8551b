import type { Draft, ReportSectionInput, typesetReport } from '../../../shared/history/report.ts'
import type { InputOf } from '../../../shared/operations.ts'
import type { RunDescription } from '../../platform/run-view.ts'
import type { Wording } from '../../platform/wording.ts'
import type { ChartSpec } from '../../ui/chart/chart-spec.ts'
import { type AnyTableSpec, cellText } from '../../ui/table/table-spec.ts'
import { overlay } from '../overlay.ts'

export interface PickedRun {
  choice: Draft['runs'][number]
  /** Its title is the user's name for it, where there is one. */
  description: RunDescription
}

type Picture = { title: string; png: string }
type Table = NonNullable<ReportSectionInput['tables']>[number]

const partKey = (kind: string, index: number): string => `${kind} ${index}`

/** The parts of a run that can be left out to save room. */
export function partsOf({
  drawings = [],
  charts,
  tables,
}: RunDescription): { key: string; kind: string; title: string }[] {
  return Object.entries({ drawing: drawings, chart: charts, table: tables }).flatMap(([kind, parts]) =>
    parts.map(({ title }, index) => ({ key: partKey(kind, index), kind, title })),
  )
}

function shorten({ title, columns, rows }: AnyTableSpec, limit: number, words: Wording): Table {
  return {
    title,
    columns: columns.map((column) => ({
      title: column.title,
      numeric: column.numeric ?? false,
      width: column.width ?? 1,
    })),
    rows: rows.slice(0, limit).map((row) => columns.map((column) => cellText(column, row, words))),
    footnote: rows.length > limit ? words.t('report.moreRows', { count: rows.length - limit }) : '',
  }
}

/** Settles every word and picture of the report. */
export async function compose(
  draft: Draft,
  runs: PickedRun[],
  words: Wording,
  draw: (chart: ChartSpec) => Promise<Picture>,
): Promise<InputOf<typeof typesetReport>> {
  const sections: ReportSectionInput[] = []
  const drawAll = (charts: ChartSpec[]): Promise<Picture[]> => Array.fromAsync(charts, draw)
  const addProse = (key: 'introduction' | 'conclusion'): unknown =>
    draft[key].trim() && sections.push({ title: words.t(`report.${key}`), text: draft[key] })

  addProse('introduction')
  const compared = []
  for (const { choice, description } of runs) {
    const kept = <Part>(kind: string, parts: Part[] = []): Part[] =>
      parts.filter((_, index) => !choice.omitted.includes(partKey(kind, index)))
    const { title, headline, tone, settings, figures, notes } = description
    const charts = kept('chart', description.charts)
    const pictures = [...kept('drawing', description.drawings), ...(await drawAll(charts))]
    const tables = kept('table', description.tables)
      .filter(({ rows }) => rows.length > 0)
      .map((table) => shorten(table, draft.tableRows, words))
    sections.push({ title, headline, tone, settings, figures, notes, text: choice.note, pictures, tables })
    compared.push({ name: title, charts: description.charts.slice(0, 1) })
  }
  const overlays = draft.compare ? overlay(compared) : []
  if (overlays.length > 0) sections.push({ title: words.t('report.comparison'), pictures: await drawAll(overlays) })
  addProse('conclusion')

  const { authors, course } = draft
  const now = new Date()
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
  return {
    language: words.language,
    title: draft.title.trim() || words.t('report.defaultTitle'),
    authors,
    course,
    date: today,
    sections,
  }
}
