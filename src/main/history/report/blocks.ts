import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces'
import type { ReportSection } from '#shared/history/report.ts'
import { ink, textFont, textWidth } from './page.ts'

type Facts = ReportSection['figures']
type Table = ReportSection['tables'][number]
const gap = 12
const cellPadding = 3

function inRows<Item>(items: Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  )
}

export function settingsLine(settings: Facts): Content[] {
  if (settings.length === 0) return []
  const text = settings.flatMap(({ label, value }, index) => [
    `${index > 0 ? '   ·   ' : ''}${label}\u00a0`,
    { text: value.slice(0, 300), color: ink.text },
  ])
  return [{ text, fontSize: 8, color: ink.muted, marginBottom: 6 }]
}

export function figureTiles(figures: Facts): Content[] {
  if (figures.length === 0) return []
  const perRow = Math.ceil(figures.length / Math.ceil(figures.length / 5))
  const tile = (figure: Facts[number] | undefined): TableCell =>
    figure
      ? {
          fillColor: ink.shade,
          margin: [3, 3, 3, 1],
          stack: [
            { text: figure.label, fontSize: 7, color: ink.muted },
            { text: figure.value, fontSize: 10, bold: true },
            ...(figure.note ? [{ text: figure.note, fontSize: 7, color: ink.muted }] : []),
          ],
        }
      : ''
  const body = inRows(figures, perRow).map((row) => Array.from({ length: perRow }, (_, column) => tile(row[column])))
  const layout: CustomTableLayout = {
    hLineWidth: () => 3,
    vLineWidth: (line) => (line % perRow === 0 ? 0 : 3),
    hLineColor: 'white',
    vLineColor: 'white',
  }
  return [{ table: { widths: Array(perRow).fill('*'), body }, layout, marginBottom: 5 }]
}

/** Two a row, which is what lets a run fit in half a page. */
export function pictureRows(pictures: ReportSection['pictures'], nextFigure: () => number): Content[] {
  const width = (textWidth - gap) / 2
  return inRows(pictures, 2).map((row) => {
    const fit: [number, number] = [row.length === 1 ? textWidth : width, 175]
    const columns = row.map((picture): Content[] => [
      'png' in picture ? { image: picture.png, fit } : { svg: picture.svg, fit, font: textFont },
      {
        text: [{ text: `Fig. ${nextFigure()}  `, bold: true }, picture.title],
        fontSize: 7.5,
        color: ink.muted,
        marginTop: 2,
      },
    ])
    return { columns, columnGap: gap, alignment: 'center', unbreakable: true, marginBottom: 8 }
  })
}

const tableLayout: CustomTableLayout = {
  vLineWidth: () => 0,
  hLineWidth: (line) => (line < 2 ? 0 : 0.5),
  hLineColor: (line) => (line === 2 ? ink.muted : ink.rule),
  paddingLeft: () => cellPadding,
  paddingRight: () => cellPadding,
}

/** In proportion to each column's longest cell, or to its title's longest word. A long link wraps instead. */
function columnWidths(columns: Table['columns'], rows: Table['rows']): number[] {
  const lengths = columns.map(({ title }, column) => {
    const texts = [...title.split(' '), ...rows.map((row) => row[column] ?? '')]
    return 2 + Math.min(40, Math.max(...texts.map(({ length }) => length)))
  })
  const share = (textWidth - columns.length * 2 * cellPadding) / lengths.reduce((sum, length) => sum + length, 0)
  return lengths.map((length) => length * share)
}

export function dataTable({ title, columns, rows, footnote }: Table): Content {
  const cells = (texts: string[], bold: boolean): TableCell[] =>
    columns.map(({ numeric }, column) => ({
      text: (texts[column] ?? '').slice(0, 400),
      bold,
      alignment: numeric ? 'right' : 'left',
    }))
  const caption: TableCell[] = [
    { text: title, colSpan: columns.length, bold: true, fontSize: 8.5 },
    ...columns.slice(1).map(() => ''),
  ]
  const body = [
    caption,
    cells(
      columns.map((column) => column.title),
      true,
    ),
    ...rows.map((row) => cells(row, false)),
  ]
  const table = {
    headerRows: 2,
    keepWithHeaderRows: Math.min(2, rows.length),
    dontBreakRows: true,
    widths: columnWidths(columns, rows),
    body,
  }
  return {
    stack: [{ table, layout: tableLayout }, ...(footnote ? [{ text: footnote, color: ink.muted, marginTop: 2 }] : [])],
    fontSize: columns.length > 9 ? 6.5 : 7.5,
    lineHeight: 1,
    marginBottom: 9,
  }
}
