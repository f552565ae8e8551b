import { maxLinkLength } from '#shared/crawler/list.ts'

/** The one spelling of a link: absolute, encoded once, without its fragment. Nothing if it cannot be downloaded. */
export function toLink(text: string, base?: string, maxLength = maxLinkLength): string | undefined {
  const href = URL.parse(text, base)?.href
  if (!href || !(href.startsWith('https:') || href.startsWith('http:'))) return undefined
  const fragment = href.indexOf('#')
  const link = fragment < 0 ? href : href.slice(0, fragment)
  return link.length <= maxLength ? link : undefined
}
