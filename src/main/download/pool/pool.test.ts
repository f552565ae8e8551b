import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { schedulerNames } from '#shared/crawler/settings.ts'
import { fetchAll } from '../test-support/fetch-all.ts'
import { type Handler, picture, sendPicture, serve } from '../test-support/servers.ts'
import { WorkerPool } from './pool.ts'
import { retryAfterSeconds } from './retry/retry-after.ts'

const redirectTo =
  (location: (path: string) => string): Handler =>
  ({ url }, response) =>
    response.writeHead(302, { location: location(url!) }).end('moved')
const slowly: Handler = (_, response) => setTimeout(() => response.end(picture), 20)
const causes = (results: { cause?: string }[]) => results.map(({ cause }) => cause)

describe('a redirect', () => {
  it('is followed under the limits and robots.txt of the host that it leads to', async () => {
    const b = await serve(slowly, { robots: 'User-agent: *\nDisallow: /1.jpg' })
    const a = await serve(redirectTo((path) => b.origin + path))
    const results = await fetchAll(a.urls(8), { perHost: (origin) => (origin === b.origin ? 1 : 6) })
    expect(results[0]).toMatchObject({ status: 'skipped', cause: 'robots-disallowed', finalUrl: `${b.origin}/1.jpg` })
    expect(results[1]).toMatchObject({ status: 'saved', finalUrl: `${b.origin}/2.jpg`, body: picture })
    expect([b.hits.length, b.counts.mostOpen, b.counts.robots]).toEqual([7, 1, 1])
  })

  it('ends when it loops or leaves the web', async () => {
    const next: Record<string, string> = { '/a': '/b', '/b': '/a', '/c': 'file:///c', '/d': '/d' }
    const { origin } = await serve(redirectTo((path) => next[path]))
    const results = await fetchAll(['/a', '/c', '/d'].map((path) => origin + path))
    expect(causes(results)).toEqual(['redirect-loop', 'redirect-invalid', 'redirect-loop'])
  })

  it('to a name in raw UTF-8 is encoded once', async () => {
    const b = await serve()
    const a = await serve(redirectTo(() => `${b.origin}/${Buffer.from('été 1').toString('latin1')}%20.jpg`))
    await fetchAll(a.urls(1))
    expect(b.paths()).toEqual(['/%C3%A9t%C3%A9%201%20.jpg'])
  })

  it('takes credentials within its host and never to another', async () => {
    const b = await serve()
    const a = await serve(redirectTo((path) => (path === '/1.jpg' ? '/2.jpg' : b.origin + path)))
    const [result] = await fetchAll([a.urls(1)[0].replace('//', '//me:s%3Acret@')])
    expect(a.hits.map(({ headers }) => headers.authorization)).toEqual(new Array(2).fill(`Basic ${btoa('me:s:cret')}`))
    expect(JSON.stringify([b.hits, result])).not.toMatch(/authorization|cret/)
  })
})

describe('a private address', () => {
  // The servers are all on loopback. The stubs say that the first address resolved is public, and no later one.
  function stubs() {
    let asked = 0
    return { lookup: async () => [{ address: '127.0.0.1', family: 4 }], isPrivateAddress: () => asked++ > 0 }
  }

  it('is not reached by a redirect from a public site, not even for its robots.txt', async () => {
    const inner = await serve()
    const site = await serve(
      redirectTo((path) => (path === '/1.jpg' ? inner.origin : `http://inner.test:${inner.port}`)),
    )
    const results = await fetchAll(site.urls(2), { perHost: 1, network: stubs() })
    expect([causes(results), inner.counts.connections]).toEqual([['private-address', 'private-address'], 0])
  })

  it('is not reached through a name that changes its answer', async () => {
    const { port, hits } = await serve()
    const task = { url: `http://site.test:${port}/1.jpg`, publicOnly: true }
    const results = await fetchAll([task], { network: { ...stubs(), keepAlive: false } })
    expect([causes(results), hits]).toEqual([['private-address'], []])
  })

  it('stays open to the user’s own links, whose connections found links may not borrow', async () => {
    const { urls, paths } = await serve()
    const results = await fetchAll(
      urls(4).map((url, index) => ({ url, publicOnly: index % 2 === 0 })),
      { workers: 1 },
    )
    expect(causes(results)).toEqual(['private-address', undefined, 'private-address', undefined])
    expect(paths()).toEqual(['/2.jpg', '/4.jpg'])
  })
})

describe('robots.txt', () => {
  it('sets a Crawl-delay, for our name', async () => {
    const { urls, hits } = await serve(sendPicture, { robots: 'User-agent: Ringside\nCrawl-delay: 0.15' })
    await fetchAll(urls(3))
    expect(Math.min(hits[1].at - hits[0].at, hits[2].at - hits[1].at)).toBeGreaterThan(148)
    expect(hits[0].headers['user-agent']).toMatch(/^Ringside\/[\d.]+ /)
  })

  it('is followed through hosts that redirect it to each other', async () => {
    const origins: string[] = []
    const robots =
      (other: number): Handler =>
      (request, response) =>
        request.url === '/robots.txt'
          ? redirectTo(() => `${origins[other]}/x/robots.txt`)(request, response)
          : response.end('User-agent: *\nDisallow: /1')
    const servers = [await serve(sendPicture, { robots: robots(1) }), await serve(sendPicture, { robots: robots(0) })]
    origins.push(...servers.map(({ origin }) => origin))
    const results = await fetchAll(
      servers.flatMap(({ urls }) => urls(2)),
      { perHost: 1 },
    )
    expect(results.map(({ status }) => status)).toEqual(['skipped', 'saved', 'skipped', 'saved'])
  })

  it('that answers 500, or asks for a day between requests, keeps the whole host from being fetched', async () => {
    const broken = await serve(sendPicture, { robots: (_, response) => response.writeHead(500).end() })
    const slow = await serve(sendPicture, { robots: 'User-agent: *\nCrawl-delay: 86400' })
    const results = await fetchAll([...broken.urls(2), ...slow.urls(1)], { retries: 0 })
    expect(causes(results)).toEqual(['robots-unreachable', 'robots-unreachable', 'wait-too-long'])
    expect([broken.hits, slow.hits, broken.counts.robots]).toEqual([[], [], 1])
  })
})

describe('Retry-After', () => {
  it.each([429, 503])('with %i makes that whole host wait, while the others go on', async (status) => {
    const a = await serve((request, response) =>
      a.hits.length === 1 ? response.writeHead(status, { 'retry-after': '1' }).end() : sendPicture(request, response),
    )
    const b = await serve()
    const results = await fetchAll([...a.urls(4), ...b.urls(4)], { perHost: 1, workers: 1 })
    expect(results.filter(({ status }) => status === 'saved')).toHaveLength(8)
    expect(a.hits[1].at - a.hits[0].at).toBeGreaterThan(999)
    expect(b.hits[3].at).toBeLessThan(a.hits[1].at)
  })

  it.each([
    ['Wed, 21 Oct 2015 07:28:30 GMT', 30],
    ['Wednesday, 21-Oct-15 07:28:30 GMT', 30],
    ['Wed Oct 21 07:28:30 2015', 30],
    ['Wed, 21 Oct 2015 07:00:00 GMT', 0],
    [' 120 ', 120],
    ['-1', undefined],
    ['soon', undefined],
  ])('%j is %s s, by the server’s clock', (value, seconds) => {
    const headers = { 'retry-after': value, date: 'Wed, 21 Oct 2015 07:28:00 GMT' }
    expect(retryAfterSeconds({ status: 429, isPublic: false, headers })).toBe(seconds)
  })

  it('that adds up to more than ten minutes with no success ends the host’s part of the job', async () => {
    const { urls, hits } = await serve((_, response) =>
      response.writeHead(503, { 'retry-after': hits.length === 1 ? '0.2' : '600' }).end(),
    )
    expect(causes(await fetchAll(urls(3), { perHost: 1 }))).toEqual(new Array(3).fill('wait-too-long'))
  })

  it('of a day, given to several requests at once, is not sat out', async () => {
    const { urls } = await serve((_, response) => response.writeHead(429, { 'retry-after': '86400' }).end())
    expect(causes(await fetchAll(urls(9), { scheduler: 'round-robin' }))).toEqual(new Array(9).fill('wait-too-long'))
  })

  it('of a day ends the host’s part of the job', async () => {
    const { urls, hits } = await serve((_, response) => response.writeHead(429, { 'retry-after': '86400' }).end())
    expect(causes(await fetchAll(urls(3), { perHost: 1 }))).toEqual(new Array(3).fill('wait-too-long'))
    expect(hits).toHaveLength(1)
  })
})

it.each([
  [206, 'bytes 0-1999/2000', undefined],
  [206, 'bytes 0-1999/5000', 'http-status'],
  [407, '', 'proxy-login'],
])('an answer of %i %s has the cause %s', async (status, range, cause) => {
  const { urls } = await serve((_, response) => response.writeHead(status, { 'content-range': range }).end(picture))
  expect(causes(await fetchAll(urls(1)))).toEqual([cause])
})

describe('a failure', () => {
  it('that passes is retried, and one that will not is not', async () => {
    const { urls, paths } = await serve((request, response) => {
      const isFirst = paths().filter((path) => path === request.url).length === 1
      if (request.url === '/1.jpg') response.writeHead(404).end()
      else if (!isFirst) response.end(picture)
      else if (request.url === '/2.jpg') response.writeHead(502).end()
      else response.writeHead(200, { 'content-length': 99 }).write('cut', () => response.destroy())
    })
    expect(await fetchAll(urls(3))).toMatchObject([
      { cause: 'http-not-found', requests: 1 },
      { status: 'saved', requests: 2 },
      { status: 'saved', requests: 2, body: picture },
    ])
  })

  it.each([true, false])(
    'of a dead server is named for all its links, after a few tries (polite: %s)',
    async (isPolite) => {
      const { urls, stop } = await serve()
      stop()
      let dials = 0
      const results = await fetchAll(urls(5000), {
        retries: 1,
        isPolite: () => isPolite,
        network: { onSocket: (event) => event === 'dial' && dials++ },
      })
      expect(new Set(results.map(({ status, cause }) => `${status} ${cause}`))).toEqual(
        new Set(['failed connection-refused']),
      )
      expect(dials).toBeLessThan(8)
    },
  )

  it('of a host that refuses everything does not take a request for each link', async () => {
    const { urls, hits } = await serve((_, response) => response.writeHead(429).end())
    expect(new Set(causes(await fetchAll(urls(1000), { retries: 0 })))).toEqual(
      new Set(['http-refused', 'host-given-up']),
    )
    expect(hits.length).toBeLessThan(40)
  })

  it.each([429, 503])('with %i of the first links of a host does not cost it the others', async (status) => {
    const { origin, urls } = await serve((request, response) =>
      request.url!.startsWith('/broken') ? response.writeHead(status).end() : sendPicture(request, response),
    )
    const broken = Array.from({ length: 26 }, (_, index) => `${origin}/broken${index}`)
    const saved = Promise.withResolvers<void>()
    const stop = new AbortController()
    let count = 0
    const onResult = (_, { status }) => status === 'saved' && ++count === 5 && saved.resolve()
    const all = fetchAll([...broken, ...urls(60)], { retries: 0, onResult, signal: stop.signal })
    await Promise.race([saved.promise, all])
    stop.abort()
    expect(count).toBeGreaterThanOrEqual(5)
  })

  it.each(['refuses', 'answers 502'])('of a host that %s for a moment loses no file', async (outage) => {
    let upAt = 0
    const { urls, hits, server, port, stop } = await serve((_, response) => {
      if (hits.length === 20 && outage === 'refuses') {
        stop()
        setTimeout(() => server.listen(port, '127.0.0.1'), 600)
      } else if (hits.length === 20) upAt = performance.now() + 600
      response.writeHead(performance.now() < upAt ? 502 : 200).end(picture)
    })
    const results = await fetchAll(urls(100), { retries: 1 })
    expect(new Set(causes(results))).toEqual(new Set([undefined]))
  })

  it('in a callback ends the job, and does not hang it', async () => {
    const { urls } = await serve()
    const onResult = () => {
      throw new Error('broken')
    }
    await expect(fetchAll(urls(3), { onResult })).rejects.toThrow('broken')
  })
})

it.each(schedulerNames)('%s loses no file to a host that takes three at once', async (scheduler) => {
  let [open, refused] = [0, 0]
  const { urls } = await serve(async (_, response) => {
    if (open === 3) return [refused++, response.writeHead(429).end()]
    open++
    await sleep(5)
    open--
    response.end(picture)
  })
  expect(new Set(causes(await fetchAll(urls(200), { perHost: 16, scheduler })))).toEqual(new Set([undefined]))
  expect(refused).toBeLessThan(scheduler === 'adaptive' ? 6 : 100)
})

it.each([429, 503])(
  'loses no file to a host that counts the rate and answers %i with no Retry-After',
  async (status) => {
    let servedAt = 0
    const { urls, hits } = await serve((_, response) => {
      if (performance.now() - servedAt < 25) return response.writeHead(status).end()
      servedAt = performance.now()
      response.end(picture)
    })
    expect(new Set(causes(await fetchAll(urls(30))))).toEqual(new Set([undefined]))
    expect(hits.length).toBeLessThan(50)
  },
)

it('loses no file to a host that takes one request a second and answers 503 to the rest', async () => {
  let servedAt = -Infinity
  const { urls } = await serve((_, response) => {
    if (performance.now() - servedAt < 900) return response.writeHead(503).end()
    servedAt = performance.now()
    response.end(picture)
  })
  expect(new Set(causes(await fetchAll(urls(3), { retries: 2 })))).toEqual(new Set([undefined]))
})

it('serves an endless list on numbered workers until it is aborted', async () => {
  const { origin, urls, counts } = await serve(slowly)
  const abort = new AbortController()
  const workers: number[] = []
  const pool = new WorkerPool({
    workers: 3,
    perHost: Infinity,
    scheduler: 'round-robin',
    retries: 'off',
    network: { direct: true },
    signal: abort.signal,
    refill: () => [{ url: urls(1)[0] }],
    onStart: (_, worker) => workers.push(worker) === 12 && abort.abort(),
  })
  pool.expect(origin, Infinity)
  await pool.drain()
  expect([new Set(workers), workers.length, counts.mostOpen <= 3]).toEqual([new Set([0, 1, 2]), 12, true])
})
