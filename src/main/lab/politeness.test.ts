import { expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { after, codesOf, listOf, measure } from './test-support/measure.ts'

const quick = {
  survey: { workers: 16 },
  parallel: { workers: 16 },
  sweep: { workers: [16], stepSeconds: 0.4 },
  schedule: { workers: 16, seconds: 0.4, schedulers: ['weighted'] },
}

test.each(Object.entries(quick))('%s keeps to 6 connections a host, and says so', async (name, input) => {
  const { urls, counts } = await serve(after(120))
  const result = await measure(name, { list: listOf(urls(20)), ...input })
  expect(counts.mostOpen).toBe(6)
  expect(codesOf(result.notes)).toContain('host-cap')
})

test.each(['trace', 'monitor', ...Object.keys(quick)])('%s keeps to robots.txt', async (name) => {
  const { origin, hits } = await serve(undefined, { robots: 'User-agent: *\nDisallow: /' })
  const result = await measure(name, { url: `${origin}/a.jpg`, list: listOf([`${origin}/a.jpg`]), ...quick[name] })
  expect(hits).toEqual([])
  expect(result.failures).toMatchObject([{ status: 'skipped', problem: { code: 'robots-disallowed' } }])
})

test('the statement frees the host named, and not one that it redirects to', async () => {
  const other = await serve(after(150))
  const own = await serve(
    (request, response) => response.writeHead(302, { location: other.origin + request.url }).end(),
    {
      robots: 'User-agent: *\nDisallow: /',
    },
  )
  const list = listOf(own.urls(20).map((url) => url.replace('127.0.0.1', 'localhost')))
  const result = await measure('survey', { list, workers: 20, operator: ['localhost'] })
  expect(result.downloads).toBe(20)
  expect(other.counts).toMatchObject({ mostOpen: 6, robots: 1 })
})

test('an endless list of redirects does not run ahead of where they lead', async () => {
  const slow = await serve(after(200))
  const fast = await serve((_, response) => response.writeHead(302, { location: slow.origin }).end())
  await measure('schedule', { list: listOf([fast.origin]), seconds: 0.5, schedulers: ['round-robin'] })
  expect(fast.hits.length).toBeLessThanOrEqual(slow.hits.length + 7)
})

test('Retry-After holds from one run of an experiment to the next', async () => {
  const { origin, hits } = await serve((_, response) => response.writeHead(429, { 'retry-after': 60 }).end())
  const result = await measure('schedule', { list: listOf([origin]), workers: 1, seconds: 0.4 })
  expect(hits).toHaveLength(1)
  expect(codesOf(result.notes)).toContain('crawl-delay')
})

test('a rest after a failure is not put down to the server asking for it', async () => {
  const { origin } = await serve((_, response) => response.writeHead(404).end())
  const result = await measure('schedule', { list: listOf([origin]), schedulers: ['round-robin'], seconds: 0.5 })
  expect(codesOf(result.notes)).not.toContain('crawl-delay')
})
