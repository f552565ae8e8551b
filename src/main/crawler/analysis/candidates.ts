import type { Attributes } from './markup.ts'

/** One of the files that an image offers. */
export interface Candidate {
  reference: string
  /** In pixels; a density counts as that many times a common width. */
  width: number
}

/** Where lazy-loading scripts keep the real image while `src` holds a placeholder, the fullest first. */
const lazySources = ['data-src', 'data-original', 'data-lazy-src', 'data-lazy', 'data-echo', 'data-flickity-lazyload']
const lazySets = ['data-srcset', 'data-lazy-srcset', 'data-original-set']
/** The same attributes also serve as switches (`data-lazy="true"`) and as blanks for a script to fill. */
const isNoLink = /^\s*(?:true|false|yes|no|on|off|lazy|null|undefined|none|[01])\s*$|\{\{|\$\{/i
/** Small enough that `src`, which has no stated width, loses to any candidate that has one. */
const widthAt1x = 0.001

/**
 * Splits as the HTML standard does: a link runs to the next space, so it may hold commas. The srcset package joins two
 * candidates when a comma is followed by several spaces, as in any indented page.
 */
function parseSrcset(srcset: string): Candidate[] {
  const candidates: Candidate[] = []
  const token = /[^\s,]\S*/g
  for (let found = token.exec(srcset); found; found = token.exec(srcset)) {
    let reference = found[0]
    let descriptor = ''
    if (reference.endsWith(',')) reference = reference.replace(/(?<!,),+$/, '')
    else {
      const comma = srcset.indexOf(',', token.lastIndex)
      const end = comma < 0 ? srcset.length : comma
      descriptor = srcset.slice(token.lastIndex, end).trim()
      token.lastIndex = end
    }
    const size = /^(\d+(?:\.\d+)?|\.\d+)([wx])(?:\s+\d+h)?$/.exec(descriptor || '1x')
    if (size) candidates.push({ reference, width: Number(size[1]) * (size[2] === 'x' ? widthAt1x : 1) })
  }
  return candidates
}

function offered(attributes: Attributes, sets: readonly string[], sources: readonly string[]): Candidate[] {
  const first = (names: readonly string[]): string | undefined =>
    names.map((name) => attributes.get(name)).find((value) => value?.trim() && !isNoLink.test(value))
  const [set, source] = [first(sets), first(sources)]
  const candidates = set ? parseSrcset(set) : []
  if (source) candidates.push({ reference: source, width: widthAt1x })
  return candidates.filter(({ reference }) => !/^\s*(?:data:|about:|blob:|#)/i.test(reference))
}

/** The files that an `img` or a `source` offers, placeholders left out. Browsers ignore the `src` of a `source`. */
export function candidatesOf(attributes: Attributes, sources: readonly string[] = ['src']): Candidate[] {
  const lazy = offered(attributes, lazySets, lazySources)
  const eager = offered(attributes, ['srcset'], sources)
  // Beside a lazy source, a `srcset` with several sizes is still the real image.
  return lazy.length > 0 && eager.length < 3 ? lazy : [...lazy, ...eager]
}

/** The first of the largest, since pages list their preferred format first. */
export function largest(candidates: readonly Candidate[]): string | undefined {
  let best: Candidate | undefined
  for (const candidate of candidates) if (!best || candidate.width > best.width) best = candidate
  return best?.reference
}
