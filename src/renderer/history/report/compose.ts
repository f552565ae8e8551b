import { drawChartPicture } from '#renderer/ui/chart/chart-picture.ts'
import type { Ending } from '#shared/contract.ts'
import type { Draft, RunChoice } from '#shared/history/draft.ts'
import type { ReportSectionInput, typesetReport } from '#shared/history/report.ts'
import type { InputOf } from '#shared/operations.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import { type AnyTableSpec, cellText, isNumeric } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { canOverlay, overlay } from '../overlay.ts'
import type { RunDescription } from '../run-view.ts'

export interface PickedRun {
  id: number
  ending: Ending
  /** Its number in the report. */
  section: number
  choice: RunChoice
  /** Whether the election handout's limit on pages applies to it. */
  isElection: boolean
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
      numeric: isNumeric(column),
    })),
    rows: rows.slice(0, limit).map((row) => columns.map((column) => cellText(column, row, words))),
    footnote: rows.length > limit ? words.t('report.moreRows', { count: rows.length - limit }) : '',
  }
}

const drawn = { half: new WeakMap<ChartSpec, string>(), wide: new WeakMap<ChartSpec, string>() }

async function draw(chart: ChartSpec, words: Wording, isWide: boolean): Promise<Picture> {
  const known = isWide ? drawn.wide : drawn.half
  let png = known.get(chart)
  if (!png) {
    // One chart a task, so that typing is never held up.
    await new Promise((resolve) => setTimeout(resolve))
    png = drawChartPicture(chart, words, { width: isWide ? 1020 : 500, height: 330, titled: false }).toDataURL()
    known.set(chart, png)
  }
  return { title: chart.title, png }
}

/** Settles every word and picture of the report. */
export async function compose(draft: Draft, runs: PickedRun[], words: Wording): Promise<InputOf<typeof typesetReport>> {
  const sections: ReportSectionInput[] = []
  // Pictures go two a row, and an odd one out takes the whole width.
  const drawAll = (charts: ChartSpec[], before = 0): Promise<Picture[]> =>
    Array.fromAsync(charts, (chart, index) =>
      draw(chart, words, index === charts.length - 1 && (before + index) % 2 === 0),
    )
  const addProse = (key: 'introduction' | 'conclusion'): unknown =>
    draft[key].trim() && sections.push({ title: words.t(`report.${key}`), text: draft[key] })

  addProse('introduction')
  const compared = []
  for (const { choice, description, ending, section } of runs) {
    const kept = <Part>(kind: string, parts: Part[] = []): Part[] =>
      parts.filter((_, index) => !choice.omitted.includes(partKey(kind, index)))
    const { title, headline, tone, settings, figures, notes } = description
    const drawings = kept('drawing', description.drawings)
    const variants = description.variants?.filter(({ id }) => choice.variants.includes(id)) ?? []
    const charts = [...kept('chart', description.charts), ...variants]
    const pictures = [...drawings, ...(await drawAll(charts, drawings.length))]
    const tables = kept('table', description.tables)
      .filter(({ rows }) => rows.length > 0)
      .map((table) => shorten(table, draft.tableRows, words))
    sections.push({ title, headline, tone, settings, figures, notes, text: choice.note, pictures, tables })
    compared.push({
      mark: ending === 'done' ? `§ ${section}` : `§ ${section} (${words.t(`ui.status.${ending}`)})`,
      name: title,
      charts: description.charts.filter(canOverlay).slice(0, 1),
    })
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
