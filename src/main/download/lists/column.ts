import { ProblemError } from '#shared/problem.ts'
import { extensionOf, isImageLink } from '../naming/file-name.ts'
import { holdsLink } from './cells.ts'
import { cellText } from './rows.ts'

export interface ColumnChoice {
  column: number
  /** Whether links in other columns are meant to be left alone. */
  chosen: boolean
  /** Whether it is the only one with links in the sample, and has a header that says so. */
  isAlone?: boolean
}

/** Case and accents aside. */
const plain = (name: string): string => cellText(name).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
/** `imageURL` and `image_url` both read "image url". */
export const wordsOf = (name: string): string =>
  plain(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
    .replace(/[^a-z]+/g, ' ')
    .trim()

const pictureWords = 'image|img|photo|picture|\\bpics?\\b|visuel|illustration|\\bcliches?\\b'
const ownerWords = 'profil|author|auteur|\\buser|utilisateur'

/** What a header says of its column. The first that matches counts. */
const headerWords = Object.entries({
  page: /\bpages?\b|landing|licen[cs]e|credit/,
  thumbnail: /thumb|vignette|miniature|preview|apercu/,
  sidePicture: new RegExp(`avatar|logo|\\bicon|banner|banniere|^(?=.*(?:${ownerWords})).*(?:${pictureWords})`),
  picture: new RegExp(`${pictureWords}|portrait|\\bcover|couverture|\\bposter\\b|affiche`),
  site: new RegExp(`site|homepage|webpage|blog|${ownerWords}`),
  file: /src|download|telecharg|original|fichier|\bfile/,
  link: /url|\buri\b|link|\blien|href|adress|address/,
})

/** A column's claim to be the one, by its header: if its links look like images, like nothing known, like pages. */
const claims: Record<string, [number, number, number]> = {
  picture: [9, 8, 2],
  file: [9, 8, 2],
  link: [7, 4, 1],
  sidePicture: [6, 6, 1],
  unnamed: [5, 2, 0],
  page: [3, 0, 0],
  site: [3, 0, 0],
  thumbnail: [3, 3, 0],
}

function kindOf(header: string): string {
  const words = wordsOf(header)
  return headerWords.find(([, pattern]) => pattern.test(words))?.[0] ?? 'unnamed'
}

export const mayNameLinks = (header: string): boolean => kindOf(header) !== 'unnamed'

const isPageLink = (link: string): boolean =>
  /^https?:\/\/[^/?]*\/?$/i.test(link) || /^html?$/.test(extensionOf(link) ?? '')

function claimOf(header: string, links: string[]): number {
  const mostly = (test: (link: string) => boolean): boolean => links.filter(test).length * 2 > links.length
  return claims[kindOf(header)][mostly(isImageLink) ? 0 : mostly(isPageLink) ? 2 : 1]
}

/** The column to download, among those where a sample's rows have links. */
export function chooseColumn(rows: string[][], header: string[] | undefined, wanted?: string): ColumnChoice {
  const links = new Map<number, string[]>()
  for (const cells of rows)
    for (const [index, cell] of cells.entries())
      if (holdsLink(cell)) links.set(index, [...(links.get(index) ?? []), cellText(cell)])
  const linkColumns = [...links.keys()].sort((a, b) => a - b)
  const columns = linkColumns
    .slice(0, 10)
    .map((index) => `${index + 1}${header?.[index] ? ` (${cellText(header[index]).slice(0, 40)})` : ''}`)
    .join(', ')

  if (wanted) {
    const named = header?.findIndex((name) => plain(name) === plain(wanted)) ?? -1
    const column = named < 0 ? Number(wanted) - 1 : named
    if (named >= 0 || links.has(column)) return { column, chosen: true }
    throw new ProblemError('list-unknown-column', { column: wanted, columns })
  }
  // Links that merely sit at different places from row to row leave nothing to choose.
  const crowded = rows.filter((cells) => cells.filter(holdsLink).length > 1).length
  const [first] = linkColumns
  if (linkColumns.length === 1) return { column: first, chosen: false, isAlone: mayNameLinks(header?.[first] ?? '') }
  if (!header && crowded * 2 <= rows.length) return { column: first, chosen: false }

  const ranks = linkColumns.map((index) => claimOf(header?.[index] ?? '', links.get(index) ?? []))
  const best = linkColumns.filter((_, index) => ranks[index] === Math.max(1, ...ranks))
  const isShifted = crowded === 0 && !mayNameLinks(header?.[best[0]] ?? '')
  if (best.length === 1 && !isShifted) return { column: best[0], chosen: true }
  if (crowded === 0) return { column: first, chosen: false }
  throw new ProblemError('list-several-columns', { columns })
}
