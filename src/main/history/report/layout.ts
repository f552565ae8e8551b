import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Report, ReportSection } from '#shared/history/report.ts'
import { dataTable, figureTiles, pictureRows, settingsLine } from './blocks.ts'
import { ink, margin, textFont, textWidth } from './page.ts'
import { setSigns } from './signs.ts'

const split = (text: string): string[] =>
  text
    .trim()
    .split(/\n\s*\n/)
    .filter(Boolean)
const paragraphs = (text: string): Content[] =>
  split(text).map((part) => ({ text: part, marginBottom: 6, preserveLeadingSpaces: true }))

function startsShort(text: string): boolean {
  const [first] = split(text)
  return first.length < 1000 && first.split('\n').length < 10
}

function cover({ title, authors, course, date, language }: Report): Content[] {
  const day = new Date(date).toLocaleDateString(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  })
  return [
    { text: title, fontSize: 21, bold: true, lineHeight: 1.05 },
    { text: authors, fontSize: 11.5, margin: [0, 5, 0, 0] },
    { text: [course, day].filter(Boolean).join('  ·  '), color: ink.muted, margin: [0, 2, 0, 8] },
    { canvas: [{ type: 'line', x1: 0, y1: 0, x2: textWidth, y2: 0, lineWidth: 1.5, lineColor: ink.accent }] },
  ]
}

function section(part: ReportSection, index: number, nextFigure: () => number): Content[] {
  const heading: Content = {
    text: [{ text: `${index + 1}  `, color: ink.accent }, part.title],
    fontSize: 13,
    bold: true,
    margin: [0, 14, 0, 4],
  }
  const lead: Content[] = [
    ...(part.headline ? [{ text: part.headline, bold: true, color: ink[part.tone ?? 'text'], marginBottom: 3 }] : []),
    ...settingsLine(part.settings),
    ...figureTiles(part.figures),
  ]
  const pictures = pictureRows(part.pictures, nextFigure)
  const text = paragraphs(part.text)
  // A heading never ends a page: it is tied to the first block that is sure to fit on one.
  const tied =
    lead.length > 0 ? lead : text.length > 0 ? text.splice(0, Number(startsShort(part.text))) : pictures.splice(0, 1)
  return [
    { stack: [heading, ...tied], unbreakable: true },
    ...(part.notes.length > 0 ? [{ ul: part.notes, markerColor: ink.accent, marginBottom: 6 }] : []),
    ...pictures,
    ...part.tables.map(dataTable),
    ...text,
  ]
}

export function layOut(report: Report, signs: string[], onPageCount: (count: number) => void): TDocumentDefinitions {
  let figures = 0
  const sections = report.sections.flatMap((part, index) => section(part, index, () => ++figures))
  return {
    pageSize: 'A4',
    pageMargins: [margin, margin, margin, margin + 6],
    language: report.language,
    info: { title: report.title, author: report.authors, creator: 'Ringside', creationDate: new Date(report.date) },
    defaultStyle: { font: textFont, fontSize: 9.5, lineHeight: 1.18, color: ink.text },
    content: setSigns([...cover(report), ...sections], signs),
    footer(page, count) {
      onPageCount(count)
      const columns: Content[] = [
        { text: report.title.slice(0, 80) },
        { text: `${page} / ${count}`, alignment: 'right' },
      ]
      return setSigns({ columns, fontSize: 7.5, color: ink.muted, margin: [margin, 18, margin, 0] }, signs)
    },
  }
}
