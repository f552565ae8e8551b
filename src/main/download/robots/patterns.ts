export interface PathRule {
  allow: boolean
  pattern: string
}

interface Matcher {
  allow: boolean
  length: number
  /** The text around the wildcards. */
  parts: string[]
  anchored: boolean
}

/** The most characters that wildcards may scan for one path: a hundred times what the largest real files ask. */
const maxScan = 20_000_000

/** One spelling for paths and patterns: unreserved characters bare, all that URLs may escape escaped in capitals. */
function canonical(text: string): string {
  return text.replace(/%[\da-f]{2}|[^!#-&(-;=?-\]_a-z|~]+/gi, (found) => {
    if (found[0] !== '%') return encodeURIComponent(found.toWellFormed()).replaceAll("'", '%27')
    const character = String.fromCharCode(parseInt(found.slice(1), 16))
    return /[\w.~-]/.test(character) ? character : found.toUpperCase()
  })
}

/** A literal star or dollar is escaped, so that `%2A` and `%24` in a pattern match it. */
const literal = (text: string): string => canonical(text).replaceAll('*', '%2A').replaceAll('$', '%24')

function compile({ allow, pattern }: PathRule): Matcher {
  const anchored = pattern.endsWith('$')
  const parts = (anchored ? pattern.slice(0, -1) : pattern).split(/\*+/).map(literal)
  return { allow, length: canonical(pattern).length, parts, anchored }
}

/** Taking each part at its first place never loses a match, so there is no backtracking. */
function matches({ parts, anchored }: Matcher, path: string): boolean {
  if (!path.startsWith(parts[0])) return false
  let at = parts[0].length
  const last = parts.length - 1
  for (let index = 1; index <= last; index++) {
    const part = parts[index]
    if (anchored && index === last) return path.length - part.length >= at && path.endsWith(part)
    at = path.indexOf(part, at)
    if (at < 0) return false
    at += part.length
  }
  return !anchored || at === path.length
}

/** Whether rules allow a path: the longest that matches decides, and Allow wins a tie. */
export function pathJudge(rules: readonly PathRule[]): (path: string) => boolean {
  if (rules.every(({ allow }) => allow)) return () => true
  const matchers = rules.map(compile).sort((a, b) => b.length - a.length || Number(b.allow) - Number(a.allow))
  const wildcards = matchers.filter(({ parts }) => parts.length > 1).length
  return (path) => {
    if (path === '/robots.txt') return true
    if (wildcards * path.length > maxScan) return false
    const spelled = literal(path)
    return matchers.find((matcher) => matches(matcher, spelled))?.allow ?? true
  }
}
