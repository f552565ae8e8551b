export interface Row {
  /** Where the next row starts. */
  end: number
  /** How many lines the row spans: more than one only through a quoted cell. */
  lines: number
  /** As written, quotes and spaces included. */
  cells: string[]
}

/** The most characters in a row. A reader that holds this many past a row's start holds the whole row. */
export const maxRowLength = 65_536

/** Just after the quote that closes a cell opening at `start`, or `start` if the cell is not properly quoted. */
function skipQuoted(text: string, start: number, delimiter: string): number {
  let at = start
  while (text[at] === ' ') at++
  if (text[at] !== '"') return start
  do {
    at = text.indexOf('"', at + 1) + 1
    if (at === 0 || at - start > maxRowLength) return start
  } while (text[at] === '"')
  while (text[at] === ' ') at++
  return text[at] === delimiter || text[at] === '\n' ? at : start
}

/**
 * The row that starts at `start`, in text whose every line ends with \n. Unlike a strict CSV parser, this takes a quote
 * that is never closed for a plain character, so that one typing slip does not swallow the rest of a list.
 */
export function readRow(text: string, start: number, delimiter: string): Row {
  const lineEnd = text.indexOf('\n', start)
  const line = text.slice(start, lineEnd)
  if (!line.includes('"'))
    return { end: lineEnd + 1, lines: 1, cells: line.includes(delimiter) ? line.split(delimiter) : [line] }
  // A quote in a comment never reaches the next line.
  if (isProse(line) && line.length + 1 < text.length) return { ...readRow(`${line}\n`, 0, delimiter), end: lineEnd + 1 }

  const cells: string[] = []
  let end = start
  do {
    let at = skipQuoted(text, end, delimiter)
    while (text[at] !== delimiter && text[at] !== '\n') at++
    cells.push(text.slice(end, at))
    end = at + 1
  } while (text[end - 1] !== '\n')
  return { end, lines: end === lineEnd + 1 ? 1 : text.slice(start, end - 1).split('\n').length, cells }
}

/** What a spreadsheet writes where a formula failed: `#N/A`, `#REF!`, `#NOM?`. */
const formulaError = /^[\s"]*#(?:N\/A|[A-Z][A-Z/0]+[!?])/

/** Whether a line starts as a comment does. In a table, so may a row. */
export const isComment = (text: string): boolean =>
  /^[\s"]*(?:#|```|\/\/(?:\s|$))/.test(text) && !formulaError.test(text)

/** A comment's mark and then a space, which is how people write one and not how a name or a tag starts. */
export const isProse = (text: string): boolean => /^\s*(?:#+|\/\/)\s/.test(text)

/** What a cell says, without the quotes, brackets and invisible characters around it. */
export function cellText(cell: string): string {
  const text = cell.replaceAll('\u200b', '').trim()
  if (!/^["'<“«‘]/.test(text)) return text
  return text
    .slice(1)
    .replace(/["'>”»’]$/, '')
    .replaceAll('""', '"')
    .trim()
}
