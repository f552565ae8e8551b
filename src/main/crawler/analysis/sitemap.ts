import type { References } from './html.ts'
import { readMarkup } from './markup.ts'

const localName = (element: string): string => element.slice(element.indexOf(':') + 1)
const isRoot = (name: string): boolean => name === 'urlset' || name === 'sitemapindex'

/** The pages, images and further sitemaps that a sitemap or a sitemap index lists. */
export function readSitemap(xml: string): References {
  const found: References = { images: [], links: [], sitemaps: [], directives: [], isCutShort: true }
  const lists = new Map([
    ['url', found.links],
    ['image', found.images],
    ['sitemap', found.sitemaps],
  ])
  let entry: string[] | undefined
  let list: string[] | undefined
  let location: string | undefined

  readMarkup(xml, 'xml', {
    wants: (element) => localName(element) === 'loc' || isRoot(localName(element)) || lists.has(localName(element)),
    open(element, _attributes, selfClosing) {
      const name = localName(element)
      if (isRoot(name)) found.isCutShort = !selfClosing
      if (selfClosing) return
      if (name === 'loc') location = ''
      else list = lists.get(name)
      if (name === 'url' || name === 'sitemap') entry = list
    },
    text(text) {
      if (location !== undefined) location += text
    },
    close(element) {
      const name = localName(element)
      if (isRoot(name)) found.isCutShort = false
      if (name === 'image') list = entry
      if (name !== 'loc') return
      if (location?.trim()) list?.push(location.trim())
      location = undefined
    },
  })
  return found
}
