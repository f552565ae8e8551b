import { pathJudge, type PathRule } from './patterns.ts'

/** What one host's robots.txt asks of this crawler. */
export interface RobotsRules {
  /** `path` is a URL's path and query. */
  allows(path: string): boolean
  /** What `allows` goes by, for another machine to do the same. */
  paths: PathRule[]
  /** 0 where none is asked. */
  crawlDelaySeconds: number
  sitemaps: readonly string[]
  /** The server could not say what it allows, which forbids everything. */
  unreachable: boolean
}

/** RFC 9309 asks that at least 500 KiB be read, and five redirects followed. */
export const maxRobotsBytes = 512 * 1024
export const maxRobotsRedirects = 5

export const allowAll: RobotsRules = {
  allows: () => true,
  paths: [],
  crawlDelaySeconds: 0,
  sitemaps: [],
  unreachable: false,
}
const unreachable: RobotsRules = { ...allowAll, allows: () => false, unreachable: true }

/** The name that rules address: `ringside` in `Ringside/1.0 (…)`. */
const productToken = (userAgent: string): string => /^[\w-]*/.exec(userAgent.trim())?.[0].toLowerCase() ?? ''

/** A crawler's own token, which by custom may stand behind a browser's: `Mozilla/5.0 (compatible; MyBot/1.0)`. */
export const ownToken = (userAgent: string): string =>
  productToken(userAgent.replace(/^\s*Mozilla\/.*?compatible;/i, ''))

interface Group {
  addressed: boolean
  rules: PathRule[]
  crawlDelaySeconds: number
}

/**
 * Keeps only the two groups that can apply. The robots-parser package copies every rule for every agent of its group,
 * so that a file well under the size limit exhausts the memory.
 */
function parse(text: string, product: string): RobotsRules {
  const [ours, anyones] = [0, 1].map((): Group => ({ addressed: false, rules: [], crawlDelaySeconds: 0 }))
  const sitemaps: string[] = []
  const current = new Set<Group>()
  // Only a rule closes a list of agents, yet a delay is meant for those named since the previous delay.
  const delayed = new Set<Group>()
  let previous = ''
  let sawRule = false

  for (const line of text.split(/[\r\n]/)) {
    const record = /^([\w-]+)(?:\s*:|\s)(.*)/s.exec(line.split('#', 1)[0].trim())
    if (!record) continue
    const key = record[1].toLowerCase()
    const value = record[2].trim()
    if (key === 'user-agent') {
      if (sawRule) current.clear()
      if (sawRule || previous === 'crawl-delay') delayed.clear()
      sawRule = false
      const group = /^\*(?:\s|$)/.test(value) ? anyones : product && productToken(value) === product && ours
      if (group) {
        group.addressed = true
        current.add(group)
        delayed.add(group)
      }
    } else if (key === 'allow' || key === 'disallow') {
      sawRule = true
      if (value) for (const { rules } of current) rules.push({ allow: key === 'allow', pattern: value })
    } else if (key === 'crawl-delay') {
      const seconds = parseFloat(value.replace(',', '.'))
      if (Number.isFinite(seconds))
        for (const group of delayed) group.crawlDelaySeconds = Math.max(group.crawlDelaySeconds, seconds)
    } else if (key === 'sitemap' && value) sitemaps.push(value)
    previous = key
  }

  const { rules, crawlDelaySeconds } = ours.addressed ? ours : anyones
  return { allows: pathJudge(rules), paths: rules, crawlDelaySeconds, sitemaps, unreachable: false }
}

/** The rules that an answer to `/robots.txt` sets. `status` is the last one, once redirects have been followed. */
export function robotsRules(status: number, body: Uint8Array, userAgent: string): RobotsRules {
  if (status === 429 || status >= 500) return unreachable
  if (status >= 300 || body.length === 0) return allowAll
  const text = new TextDecoder().decode(body.subarray(0, maxRobotsBytes))
  // Half a rule would say something else than the whole.
  const end = body.length < maxRobotsBytes ? text.length : Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), 0)
  return parse(text.slice(0, end), ownToken(userAgent))
}
