import { isSameJson } from '../json.ts'
import { isChanged } from '../settings/setting.ts'
import type { Role } from './option.ts'
import { type CrawlInput, crawlOptions } from './settings.ts'

/**
 * The options of these roles that are not at their default. Crawls are compared by this, so that one begun by an earlier
 * release, which lacked an option, is still the same crawl.
 */
export function changedOptions(input: CrawlInput, ...roles: Role[]): Record<string, unknown> {
  const changed = crawlOptions.filter((option) => roles.includes(option.role) && isChanged(option, input))
  return Object.fromEntries(changed.map(({ key }) => [key, input[key as keyof CrawlInput]]))
}

export const agreeOn = (role: Role, first: CrawlInput, second: CrawlInput): boolean =>
  isSameJson(changedOptions(first, role), changedOptions(second, role))

/** A stored format, never to be added to: Ringside's own folders are named after a hash of these, in this order. */
const firstPlaces = ['list', 'sites', 'depth', 'otherHosts', 'sitemaps', 'documents', 'types', 'minBytes', 'maxBytes']

/** Equal for crawls that collect the same files, however fast. */
export function identityOf(input: CrawlInput): string {
  const leftOut = [...firstPlaces, ...crawlOptions.filter(({ sameFolder }) => sameFolder).map(({ key }) => key)]
  const others = Object.entries(changedOptions(input, 'source', 'scope', 'filter'))
    .filter(([key]) => !leftOut.includes(key))
    .sort(([a], [b]) => (a < b ? -1 : 1))
  return JSON.stringify([...firstPlaces.map((key) => input[key as keyof CrawlInput]), ...others])
}
