import { ownToken } from '#main/download/robots/rules.ts'
import { type Candidate, candidatesOf, largest } from './candidates.ts'
import { type Attributes, readMarkup } from './markup.ts'
import { matchesDesktop } from './media-query.ts'

/** What a page refers to, as written: `base` applies to all of it, wherever it stands. */
export interface References {
  base?: string
  images: string[]
  /** Links to follow, which may lead to pages or straight to files. */
  links: string[]
  sitemaps: string[]
  /** Where a browser goes on to by itself, within a few seconds. */
  redirect?: string
  /** The contents of the robots meta elements that address this crawler. */
  directives: string[]
  /** A sitemap that stops before its closing tag. */
  isCutShort?: boolean
}

/** A later refresh is a slide show or a session that expires, and not a page that has moved. */
const longestRedirectSeconds = 10
const sharingImage = /^(?:og:image(?::url|:secure_url)?|twitter:image(?::src)?)$/
const hasWord = (list: string | undefined, word: string): boolean =>
  list !== undefined && list.toLowerCase().split(/\s+/).includes(word)

/** The types that every current browser draws. */
const drawnType = /^\s*(?:image\/(?:p?jpe?g|a?png|gif|webp|avif|svg\+xml|bmp|x-icon|vnd\.microsoft\.icon)\s*)?(?:;|$)/i
const isShown = (source: Attributes): boolean =>
  drawnType.test(source.get('type') ?? '') && matchesDesktop(source.get('media') ?? '')

export function findReferences(html: string, userAgent: string): References {
  const found: References = { images: [], links: [], sitemaps: [], directives: [] }
  /** Within a `picture`: what its first fitting source offers, which is all that a browser looks at. */
  let picture: Candidate[] | undefined
  let templates = 0

  function add(list: string[], reference: string | undefined): void {
    if (reference?.trim()) list.push(reference)
  }
  function image(attributes: Attributes): void {
    add(found.images, largest(picture?.length ? picture : candidatesOf(attributes)))
    picture = undefined
  }
  function link(attributes: Attributes): void {
    if (!hasWord(attributes.get('rel'), 'nofollow')) add(found.links, attributes.get('href'))
  }
  function refresh(content: string): void {
    const target = /^[\d.\s]+[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(content)?.[1]
    add(found.links, target)
    if (parseFloat(content) <= longestRedirectSeconds) found.redirect ??= target
  }
  const frame = (attributes: Attributes): void => add(found.links, attributes.get('src'))

  const elements = new Map<string, (attributes: Attributes) => unknown>(
    Object.entries({
      a: link,
      area: link,
      frame,
      iframe: frame,
      img: image,
      'amp-img': image,
      picture: () => (picture = []),
      source: (attributes) => picture?.length === 0 && isShown(attributes) && (picture = candidatesOf(attributes, [])),
      image: (attributes) =>
        add(found.images, attributes.get('href') ?? attributes.get('xlink:href') ?? attributes.get('src')),
      video: (attributes) => add(found.images, attributes.get('poster')),
      input: (attributes) => hasWord(attributes.get('type'), 'image') && add(found.images, attributes.get('src')),
      base: (attributes) => (found.base ??= attributes.get('href')),
      link(attributes) {
        const [rel, href] = [attributes.get('rel'), attributes.get('href')]
        if (hasWord(rel, 'image_src')) add(found.images, href)
        else if (hasWord(rel, 'sitemap')) add(found.sitemaps, href)
        else if (hasWord(rel, 'next')) add(found.links, href)
      },
      meta(attributes) {
        const content = attributes.get('content') ?? ''
        const name = (attributes.get('property') ?? attributes.get('name'))?.trim().toLowerCase() ?? ''
        if (sharingImage.test(name)) add(found.images, content)
        else if (name === 'robots' || name === ownToken(userAgent)) add(found.directives, content)
        else if (hasWord(attributes.get('http-equiv'), 'refresh')) refresh(content)
      },
    } satisfies Record<string, (attributes: Attributes) => unknown>),
  )

  readMarkup(html, 'html', {
    wants: (element) => element === 'template' || elements.has(element),
    open(element, attributes) {
      // A browser loads nothing from a template, whose links are mostly blanks for a script to fill.
      if (element === 'template') templates++
      else if (templates === 0) elements.get(element)?.(attributes)
    },
    close(element) {
      if (element === 'picture') picture = undefined
      else if (element === 'template' && templates > 0) templates--
    },
  })
  return found
}
