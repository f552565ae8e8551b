import { gunzipSync } from 'node:zlib'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import sniffEncoding from 'html-encoding-sniffer'
import { extensionOf, imageExtension, wikiPage } from '#main/download/naming/file-name.ts'
import { robotsTag } from '#main/download/robots/directives.ts'
import { maxLinkLength } from '#shared/crawler/list.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'
import { findReferences, type References } from './html.ts'
import { resolver } from './resolve.ts'
import { readSitemap } from './sitemap.ts'

export interface Page {
  /** Where the page came from, after redirects. */
  url: string
  contentType?: string
  robotsTag?: string | string[]
  userAgent: string
  /** Whether links to ZIP and PDF files are wanted. */
  documents?: boolean
}

/** Absolute links, each once, on any host. */
export interface Findings {
  files: string[]
  pages: string[]
  sitemaps: string[]
  /** The one of `pages` that this page only stands in for. */
  redirect?: string
  /** Files that the page asks crawlers to leave alone. */
  forbiddenFiles: string[]
  /** Whether what was read is a sitemap, whose pages are no deeper than itself. */
  isSitemap: boolean
  /** Why these are not all of its links. */
  problem?: Problem
}

/** The sitemap protocol's own limit, once decompressed. */
export const maxPageBytes = 50 * 1024 * 1024
const limit = { megabytes: maxPageBytes / 2 ** 20 }

const words = (text: string): Set<string | undefined> => new Set(text.split(' '))
const documents = words('zip pdf')
/** Not worth a request to learn that they are not pages. */
const neither = words(
  'css js mjs json woff woff2 ttf mp3 mp4 m4a m4v mov avi mkv webm ogg wav flac exe msi dmg deb rpm apk iso bin ' +
    'gz tgz bz2 xz tar 7z rar doc docx xls xlsx ppt pptx odt ods odp epub csv ics',
)

function decompress(body: Uint8Array): Uint8Array {
  if (body[0] !== 0x1f || body[1] !== 0x8b) return body
  try {
    return gunzipSync(body, { maxOutputLength: maxPageBytes })
  } catch (error) {
    if (error instanceof RangeError || body.length > maxPageBytes) throw new ProblemError('sitemap-too-large', limit)
    throw new ProblemError('sitemap-damaged')
  }
}

function read(body: Uint8Array, page: Page): { references: References; encoding: string; isSitemap?: true } {
  const bytes = decompress(body)
  // Long comments may come between a sitemap's declaration and its root.
  const isDeclared = Buffer.from(bytes.subarray(0, 16)).includes('<?xml')
  const head = Buffer.from(bytes.subarray(0, isDeclared ? 65_536 : 2048)).toString('latin1')
  const xml = /<(?:\w+:)?(?:urlset|sitemapindex)[\s>]/.test(head) && !/<(?:html|body)/i.test(head)
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([\w:.-]+)/i.exec(page.contentType ?? '')?.[1]
  const encoding = sniffEncoding(bytes, {
    xml: xml || /^[^;]*xml/.test(page.contentType ?? ''),
    transportLayerEncodingLabel,
  })
  const text = legacyHookDecode(bytes, encoding)
  if (xml) return { references: readSitemap(text), encoding: 'UTF-8', isSitemap: true }
  if (!/^(?:\xef\xbb\xbf)?\s*https?:\/\/[^<]*$/.test(head))
    return { references: findReferences(text, page.userAgent), encoding }
  // A sitemap may also be plain UTF-8 text, one link a line.
  const links = new TextDecoder().decode(bytes).match(/https?:\/\/.*/g) ?? []
  // The last may be half of one.
  if (bytes.length > maxPageBytes) links.pop()
  return { references: { images: [], links, sitemaps: [], directives: [] }, encoding: 'UTF-8', isSitemap: true }
}

const fits = (link: string): boolean => link.length <= maxLinkLength

function lossOf(body: Uint8Array, { isCutShort }: References, files: Set<string>): Problem | undefined {
  if (body.length > maxPageBytes) return { code: 'page-too-large', values: limit }
  if (isCutShort) return { code: 'sitemap-cut-short' }
  return files.values().every(fits) ? undefined : { code: 'page-links-too-long', values: { limit: maxLinkLength } }
}

/** The files and further pages that a page or a sitemap leads to. */
export function analyse(body: Uint8Array, page: Page): Findings {
  const { references, encoding, isSitemap = false } = read(body, page)
  const resolve = resolver(page.url, references.base, encoding)
  const resolveAll = (written: string[]): Set<string> =>
    new Set(written.map(resolve).filter((link) => link !== undefined))
  const directives = robotsTag([page.robotsTag ?? [], references.directives].flat(), page.userAgent)

  const files = resolveAll(references.images)
  const sitemaps = resolveAll(references.sitemaps)
  const pages: string[] = []
  files.delete(page.url)
  for (const link of directives.noFollow ? [] : resolveAll(references.links)) {
    const extension = wikiPage.test(link) ? undefined : extensionOf(link)
    if (imageExtension.test(extension ?? '') || (page.documents && documents.has(extension))) files.add(link)
    else if (!documents.has(extension) && !neither.has(extension) && link !== page.url && !files.has(link))
      pages.push(link)
  }
  const taken = [...files].filter(fits)
  const redirect = references.redirect && resolve(references.redirect)
  return {
    redirect: pages.find((link) => link === redirect && fits(link)),
    files: directives.noImageIndex ? [] : taken,
    forbiddenFiles: directives.noImageIndex ? taken : [],
    pages: pages.filter(fits),
    sitemaps: [...sitemaps].filter(fits),
    isSitemap,
    problem: lossOf(body, references, files),
  }
}
