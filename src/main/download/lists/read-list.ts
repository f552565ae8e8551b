import type { BadLine, ListColumn, ListSource } from '#shared/crawler/list.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'
import { holdsLink, linkAttempt, readLink, rejoinLinks } from './cells.ts'
import { columnOf, findLayout, type Layout } from './layout.ts'
import { readLines } from './list-text.ts'
import { cellText, isComment, isProse, maxRowLength, readRow } from './rows.ts'

export interface ListBatch {
  /** In the list's order, repeats included. */
  links: string[]
  badLines: BadLine[]
  /** How much of the list has been read, from 0 to 1. */
  fraction: number
  /** The same in every batch. A list that is not a table has none. */
  column?: ListColumn
}

/** A text with no link in this many characters is not a list. */
const maxPreamble = 1_000_000

const excerpt = (line: string): string =>
  line
    .slice(0, 2000)
    // A slash in a password may be the very reason why the line is bad.
    .replace(/(?<=\/\/)[^\s/:]*:(?!\d+\/)\S*@/g, '')
    .replace(/(?<![^\s/])[^\s/:]*:[^\s/]*@/g, '')
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, 200)
    .trim()

/** Whether a line that starts like a comment is a row of the table all the same, as one named `#nofilter` is. */
function isRow(cells: string[], line: number, { column, width, name, firstLine }: Layout): boolean {
  if (column === 0 || cells.length <= column) return false
  if (line < firstLine) return name === undefined && !isProse(cells[0]) && holdsLink(cells[column])
  if (linkAttempt.test(cells[column])) return true
  return cells.length >= width && (cells.some(holdsLink) || !isProse(cells[0].replace(/^\s*"/, '')))
}

/** A row's link, why it has none, or nothing for a row that is not meant to have one. */
function readCells(written: string[], line: number, layout: Layout): string | Problem | undefined {
  const cells = rejoinLinks(written, layout.delimiter, layout.width)
  if (isComment(cells[0]) && !isRow(cells, line, layout)) return undefined
  let cell = cells[layout.column] ?? ''
  // A row that a stray delimiter has shifted has its link elsewhere. In any other, a link elsewhere is another thing.
  const isInPlace = layout.chosen || (layout.isAlone && cells.length === layout.width)
  if (!isInPlace && (cells.length > 1 || layout.column > 0)) {
    const linked = cells.filter(holdsLink)
    if (linked.length > 1 && !(layout.name && holdsLink(cell))) return { code: 'line-several-links' }
    if (linked.length === 1) cell = linked[0]
  }
  const link = readLink(cell)
  if (typeof link === 'string') return link
  const isTitle = line < layout.firstLine && !linkAttempt.test(cell)
  return isTitle || cell === layout.name || !cells.some(cellText) ? undefined : link
}

function refuse(text: string): never {
  const lines = text.split('\n')
  const filled = (line: string): boolean => /[^\s,;]/.test(line) && !isComment(line)
  const attempt = lines.findIndex((line) => filled(line) && linkAttempt.test(line))
  const index = attempt < 0 ? lines.findIndex(filled) : attempt
  if (index < 0) throw new ProblemError('list-empty')
  throw new ProblemError('list-without-links', { line: index + 1, text: excerpt(lines[index]) })
}

/** The links of a list, read only as fast as they are asked for. A list that cannot be used fails before any batch. */
export async function* readList(source: ListSource): AsyncGenerator<ListBatch> {
  let text = ''
  let line = 1
  let layout: Layout | undefined

  function takeRows(until: number, found: Layout, fraction: number): ListBatch {
    const batch: ListBatch = { links: [], badLines: [], fraction, column: columnOf(found) }
    let at = 0
    while (at < until) {
      const { cells, end, lines } = readRow(text, at, found.delimiter)
      const tooLong = end - at > maxRowLength
      const link = tooLong
        ? ({ code: 'line-too-long', values: { limit: maxRowLength } } as const)
        : readCells(cells, line, found)
      if (typeof link === 'string') batch.links.push(link)
      else if (link) batch.badLines.push({ line, text: excerpt(text.slice(at, end)), problem: link })
      at = end
      line += lines
    }
    text = text.slice(at)
    return batch
  }

  let fraction = 0
  for await (const piece of readLines(source)) {
    text += piece.text
    // The last rows wait for the next piece, where a quoted cell of theirs may end.
    if (text.length > maxRowLength) {
      layout ??= findLayout(text, source.column)
      if (layout) yield takeRows(text.length - maxRowLength, layout, fraction)
      else if (text.length > maxPreamble) refuse(text)
    }
    fraction = piece.fraction
  }
  yield takeRows(text.length, layout ?? findLayout(text, source.column) ?? refuse(text), 1)
}
