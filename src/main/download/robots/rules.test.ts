import { existsSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { maxRobotsBytes, robotsRules } from './rules.ts'

const rules = (text: string, status = 200) => robotsRules(status, Buffer.from(text), 'Ringside/1.0 (a crawler)')

const casesFile = '../shared/robots/cases.json'
/** Broken byte-order marks, and links sent unencoded, on which RFC 9309 and Google's parser differ. */
const beyondTheStandard = /BOM-characters.*#[124]\.0$|non-ascii-paths.*#(?:1\.1|2\.1|3\.0)$/

it.skipIf(!existsSync(casesFile) && !process.env.CI)('passes the standard cases of robotstxt-spec-test', () => {
  const all: Record<string, string>[] = JSON.parse(readFileSync(casesFile, 'utf8'))
  const cases = all.filter(({ kind, source }) => kind === 'standard' && !beyondTheStandard.test(source))
  const failed = cases.filter(({ robotstxt, robotstxt_b64: base64, url, useragent, expected }) => {
    const body = base64 ? Buffer.from(base64, 'base64') : Buffer.from(robotstxt)
    const { pathname, search } = new URL(url, 'http://h.test')
    return robotsRules(200, body, useragent).allows(pathname + search) !== (expected === 'ALLOWED')
  })
  expect(cases).toHaveLength(118)
  expect(failed).toEqual([])
})

it('reads each status as RFC 9309 does', () => {
  const allowed = (status: number) => rules('User-agent: *\nDisallow: /p/', status).allows
  expect([200, 301, 401, 403, 404, 429, 500, 503].filter((status) => allowed(status)('/p/a'))).toEqual([
    301, 401, 403, 404,
  ])
  expect([200, 429, 503].filter((status) => allowed(status)('/q'))).toEqual([200])
  expect(rules('', 503).unreachable).toBe(true)
})

it('takes its own groups over the general one, with their delay, and every sitemap', () => {
  const found = rules(
    'Sitemap: http://h.test/a.xml\nUser-agent: *\nDisallow: /\nCrawl-delay: 9\n\n' +
      'User-agent: RINGSIDE/2\nCrawl-delay: 0.5\nDisallow: /a\nsitemap: /b.xml\nUser-agent: ringside\nDisallow: /b',
  )
  expect(['/a', '/b', '/c'].map(found.allows)).toEqual([false, false, true])
  expect(found).toMatchObject({ crawlDelaySeconds: 0.5, sitemaps: ['http://h.test/a.xml', '/b.xml'] })
})

it('keeps a delay to the agents that it follows', () => {
  expect(rules('User-agent: *\nCrawl-delay: 1\n\nUser-agent: other\nCrawl-delay: 60').crawlDelaySeconds).toBe(1)
  expect(rules('User-agent: *\nCrawl-delay: -4\nCrawl-delay: soon').crawlDelaySeconds).toBe(0)
})

it.each([
  ['/été', '/%C3%A9t%C3%A9'],
  ['/%c3%a9', '/%C3%A9'],
  ['/a b', '/a%20b'],
  ['/~me', '/%7Eme'],
  ['/%62az', '/baz'],
  ['/a%2A', '/a*'],
  ["/l'eau", '/l%27eau'],
])('matches %s with %s', (pattern, path) => {
  expect(rules(`User-agent: *\nDisallow: ${pattern}`).allows(path)).toBe(false)
})

it('matches wildcards as a regular expression would', async () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 })
  await fc.assert(
    fc.property(text('a', 'b', '*'), fc.constantFrom('', '$'), text('a', 'b'), (pattern, end, path) => {
      const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}${end}`).test(path)
      expect(rules(`User-agent: *\nDisallow: /${pattern}${end}`).allows(`/${path}`)).toBe(!expected)
    }),
    { numRuns: 2000 },
  )
})

it('answers for files built to be costly', () => {
  expect(rules(`User-agent: *\nDisallow: /${'*a'.repeat(4000)}b`).allows(`/${'a'.repeat(8000)}`)).toBe(true)
  const crowd = 'User-agent: *\n'.repeat(17_000) + 'Disallow: /*ab\n'.repeat(17_000)
  expect(['/a', `/${'a'.repeat(8000)}`].map(rules(crowd).allows)).toEqual([true, false])
})

it('stops at the size limit, on a whole line', () => {
  const start = 'User-agent: *\nDisallow: /a\n#'
  const found = rules(`${start.padEnd(maxRobotsBytes - '\nDisallow: /'.length, '#')}\nDisallow: /b\n`)
  expect(['/a', '/b', '/c'].map(found.allows)).toEqual([false, true, true])
})

it('knows a crawler that names itself behind a browser', () => {
  const rules = robotsRules(200, Buffer.from('User-agent: MyBot\nDisallow: /'), 'Mozilla/5.0 (compatible; MyBot/1.0)')
  expect(rules.allows('/a.jpg')).toBe(false)
})
