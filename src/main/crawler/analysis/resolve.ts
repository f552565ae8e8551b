import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js'
import { toLink } from '#main/download/target.ts'

/** Turns what a page wrote into a link as a browser does: the path is always UTF-8, the query in the page's encoding. */
export function resolver(
  pageUrl: string,
  base: string | undefined,
  encoding: string,
): (reference: string) => string | undefined {
  const baseUrl = (base === undefined ? undefined : toLink(base, pageUrl)) ?? pageUrl
  // The caller reports those that are too long.
  const toAnyLink = (reference: string): string | undefined => toLink(reference, baseUrl, Infinity)
  if (encoding.startsWith('UTF-')) return toAnyLink
  const encode = (text: string): string => percentEncodeAfterEncoding(encoding, text.toWellFormed(), '')
  return (reference) => {
    const query = reference.indexOf('?')
    if (query < 0) return toAnyLink(reference)
    return toAnyLink(reference.slice(0, query) + reference.slice(query).replace(/\P{ASCII}+/gu, encode))
  }
}
