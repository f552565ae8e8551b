import { maxLinkLength } from '#shared/crawler/list.ts'
import type { Problem } from '#shared/problem.ts'
import { toLink } from '../target.ts'
import { cellText } from './rows.ts'

const linkStart = /^https?:\/\//i
const fileEnd = /\.(?:[a-z][a-z\d]{2,3}|gz)$/i

/** Tells a mistyped link from a title. */
export const linkAttempt = /:\/|\w\.[a-z]{2,}\/|^www\.|\.(?:jpe?g|png|gif|webp)\b/i

export const holdsLink = (cell: string): boolean => linkStart.test(cell) || linkStart.test(cellText(cell))

/** Whether a link's path ends like a file's name, with no query to come after it. */
function isComplete(link: string): boolean {
  return fileEnd.test(link) && !link.includes('?') && link.includes('/', 'https://'.length)
}

/** How many of the cells after an unquoted link are really the rest of it, as in `/w_200,h_100/a.jpg`. */
function countLinkParts(cells: string[], index: number, delimiter: string): number {
  const link = cells[index].trim()
  const following = cells.slice(index + 1, index + 100)
  const boundary = following.findIndex((cell) => cell.trimStart().startsWith('"') || holdsLink(cell))
  const parts = boundary < 0 ? following : following.slice(0, boundary)
  if (delimiter === ';' && /^[\w-]+=\S*$/.test(parts[0] ?? '')) return 1 + countParameters(parts.slice(1))
  if (isComplete(link)) return 0
  const fileName = link.includes('?') ? -1 : parts.findIndex((part) => fileEnd.test(part.split('?')[0].trimEnd()))
  if (fileName >= 0 && !parts[fileName].includes('?')) return fileName + 1
  if (delimiter !== ',' && fileName < 0) return 0
  const prose = parts.slice(fileName + 1).findIndex((part) => !/^\S+\s*$/.test(part))
  return prose < 0 ? parts.length : fileName + 1 + prose
}

const countParameters = (parts: string[]): number => [...parts, ''].findIndex((part) => !/^[\w-]+=\S*$/.test(part))

/** Puts back together the links that were cut at a comma or semicolon of their own, leaving at least `width` cells. */
export function rejoinLinks(cells: string[], delimiter: string, width = 1): string[] {
  if (cells.length <= width || delimiter === '\t') return cells
  const joined: string[] = []
  let spare = cells.length - width
  for (let index = 0; index < cells.length; index++) {
    const isBareLink = linkStart.test(cells[index].trimStart())
    const parts = isBareLink ? Math.min(spare, countLinkParts(cells, index, delimiter)) : 0
    joined.push(cells.slice(index, index + parts + 1).join(delimiter))
    index += parts
    spare -= parts
  }
  return joined
}

/** Drops what follows a link after a space: a comment, or a caption once the file's name is complete. */
function withoutRemark(text: string): string {
  const link = text.split(/\s#/, 1)[0].trimEnd()
  const [firstWord] = link.split(/\s/, 1)
  return isComplete(firstWord) && !fileEnd.test(link) ? firstWord : link
}

/** The link in a cell, or why it has none. */
export function readLink(cell: string): string | Problem {
  let text = cell
  if (!/^https?:\/\/[!-~]+$/.test(cell)) {
    text = cellText(cell)
    if (!linkStart.test(text)) {
      const scheme = /^(?:[a-z][a-z\d]{1,15}(?=:\/\/)|(?:data|blob|mailto)(?=:))/i.exec(text)?.[0]
      return scheme ? { code: 'line-other-scheme', values: { scheme } } : { code: 'line-not-a-link' }
    }
    text = withoutRemark(text)
    if (/\shttps?:\/\//i.test(text)) return { code: 'line-several-links' }
    if (text.includes('\ufffd')) return { code: 'line-not-utf8' }
  }
  const link = toLink(text)
  if (link) return link
  return URL.canParse(text)
    ? { code: 'line-too-long', values: { limit: maxLinkLength } }
    : { code: 'line-invalid-link' }
}
