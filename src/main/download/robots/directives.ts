import { ownToken } from './rules.ts'

/** What an X-Robots-Tag header or a robots meta element asks. */
export interface Directives {
  noIndex: boolean
  noImageIndex: boolean
  noFollow: boolean
}

const noDirectives: Directives = { noIndex: false, noImageIndex: false, noFollow: false }
/** Directives whose colon brings a value, where any other word before a colon names a crawler. */
const withValue = /^(?:max-[a-z-]+|unavailable_after)$/

/** Reads header values, or the contents of meta elements, leaving out what is addressed to other crawlers. */
export function robotsTag(values: string | readonly string[] | undefined, userAgent: string): Directives {
  if (!values?.length) return noDirectives
  const words = new Set<string>()
  for (const value of [values].flat()) {
    let applies = true
    for (const item of value.toLowerCase().split(',')) {
      const [, name, rest = item] = /^([a-z][\w-]*)\s*:(.*)/s.exec(item.trim()) ?? []
      if (name && withValue.test(name)) continue
      if (name) applies = name === ownToken(userAgent) || name === 'robots'
      if (applies) for (const word of rest.split(/[\s;]+/)) words.add(word)
    }
  }
  return {
    noIndex: words.has('noindex') || words.has('none'),
    noImageIndex: words.has('noimageindex'),
    noFollow: words.has('nofollow') || words.has('none'),
  }
}

/** Whether a file that came with these directives must be left alone. */
export const forbidsSaving = ({ noIndex, noImageIndex }: Directives): boolean => noIndex || noImageIndex
