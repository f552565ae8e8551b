import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Overflow } from '#main/crawler/crawl/overflow.ts'
import {
  type Answer,
  broken,
  bucket,
  firstOf,
  linksOf,
  outage,
  quota,
  type Server,
  simulateCrawl,
  type Visit,
} from '#main/download/test-support/simulated-web.ts'
import { schedulerNames } from '#shared/crawler/settings.ts'
import { Random } from '#shared/random.ts'

const always = (answer: Answer): Server => broken(() => true, answer)

/** The causes of `count` bad links: only those that the server refused may say so. */
function refusedOrUnasked({ visits }: { visits: (Visit & Answer)[] }, count: number): Record<string, number> {
  const refused = new Set(visits.filter(({ link, status }) => link >= 0 && status !== 200).map(({ link }) => link)).size
  return { 'http-refused': refused, ...(refused < count && { 'host-given-up': count - refused }) }
}

describe('no good link is lost to', () => {
  it('every fourth link answering 429 for ever', async () => {
    const { causes, refusals } = await simulateCrawl(
      linksOf(134),
      broken((link) => link % 4 === 0, { status: 429 }),
    )
    expect(causes).toEqual({ saved: 100, 'http-refused': 34 })
    expect(refusals).toBeLessThan(4 * 34)
  })

  it('one link that asks for an hour, and is not asked again', async () => {
    const server = broken((link) => link === 10, { status: 503, retryAfter: 3600 })
    const { causes, refusals } = await simulateCrawl(linksOf(201), server)
    expect([causes, refusals]).toEqual([{ saved: 200, 'wait-too-long': 1 }, 1])
  })

  it('one link that asks for two minutes, which are sat out once before the others are served', async () => {
    const server = broken((link) => link === 10, { status: 503, retryAfter: 120 })
    const { causes, visits } = await simulateCrawl(linksOf(201), server)
    expect(causes).toEqual({ saved: 200, 'http-refused': 1 })
    const refusedAt = visits.filter(({ link }) => link === 10).map(({ at }) => at)
    expect(visits.filter(({ at }) => refusedAt.some((then) => at > then + 0.04 && at < then + 120))).toEqual([])
    expect(visits.findLast(({ status }) => status === 200)!.at).toBeLessThan(130)
    expect(refusedAt).toHaveLength(4)
  })

  it('a quota of 60 requests a minute', async () => {
    const { causes, refusals, seconds } = await simulateCrawl(linksOf(200), quota(60, 60))
    expect(causes).toEqual({ saved: 200 })
    expect(refusals).toBeLessThan(80)
    expect(seconds).toBeLessThan(240)
  })

  it.each([429, 503])('a bucket of 20 tokens a minute that answers %i', async (status) => {
    const { causes, refusals, seconds } = await simulateCrawl(linksOf(50), bucket(3, 11, { status }))
    expect(causes).toEqual({ saved: 50 })
    expect(refusals).toBeLessThan(70)
    expect(seconds).toBeLessThan(150)
  })

  it('a bucket of a token a second, whose pace is learned at any latency', async () => {
    for (let delay = 1; delay < 200; delay += 18) {
      const server = firstOf(bucket(1, 1, { status: 429, delay }), always({ status: 200, delay }))
      const { causes, refusals } = await simulateCrawl(linksOf(100), server)
      expect(causes).toEqual({ saved: 100 })
      expect(refusals).toBeLessThan(60)
    }
  })

  it.each<[string, Server]>([
    ['answers 500 for 3 s', ({ link, at }) => (link < 0 && at < 3 ? { status: 500 } : undefined)],
    ['answers 429 for a minute', ({ link, at }) => (link < 0 && at < 60 ? { status: 429 } : undefined)],
    ['takes 20 s', ({ link }) => (link < 0 ? { status: 404, delay: 20_000 } : undefined)],
  ])('a robots.txt that %s, before which nothing is fetched', async (_, server) => {
    const { causes, visits } = await simulateCrawl(linksOf(100), server)
    expect(causes).toEqual({ saved: 100 })
    expect(visits.slice(0, -100).filter(({ link }) => link >= 0)).toEqual([])
  })

  it.each<[number, Answer['status']]>([
    [10, 503],
    [120, 502],
    [120, 'down'],
    [120, 'reset'],
    [120, 'mute'],
  ])('an outage of %i s in mid-crawl (%s)', async (seconds, status) => {
    const { causes, visits } = await simulateCrawl(linksOf(1000), outage(2, seconds, { status }))
    expect(causes).toEqual({ saved: 1000 })
    expect(visits.length).toBeLessThan(1050)
  })

  it.each([
    [6, 429, 100, 0],
    [300, 503, 30, 0],
    [600, 503, 30, 300],
  ])('%i links that answer %i, listed around %i good ones', async (bad, status, good, after) => {
    const server = broken((link) => link < bad - after || link >= bad - after + good, { status })
    const run = await simulateCrawl(linksOf(bad + good), server)
    expect(run.causes).toEqual({ saved: good, ...refusedOrUnasked(run, bad) })
    expect(run.refusals).toBeLessThan(170)
  })

  it.each([
    [30_900, 31_000],
    [15_000, 20_000],
  ])('31,000 links that answer 503, but for those from %i to %i, which wait on disk', async (from, to) => {
    const [origin, all, overflow] = ['http://a.test', linksOf(31_000), new Overflow()]
    for (let link = 5000; link < all.length; link++) overflow.park(origin, link)
    const server = broken((link) => link < from || link >= to, { status: 503 })
    const run = await simulateCrawl(all.slice(0, 5000), server, {
      feed: (pool) => pool.expect(origin, all.length - 5000),
      refill: (_, jump) => overflow.take(origin, 16, jump).map((link) => ({ url: all[link] })),
    }).finally(() => overflow.close())
    expect(run.causes).toEqual({ saved: to - from, ...refusedOrUnasked(run, all.length - (to - from)) })
    expect(run.refusals).toBeLessThan(250)
  })

  it('a limit of three connections that answers 500', async () => {
    const server: Server = ({ open }) => (open >= 3 ? { status: 500, delay: 2 } : undefined)
    expect((await simulateCrawl(linksOf(300), server, { scheduler: 'round-robin' })).causes).toEqual({ saved: 300 })
  })

  it('a line that drops for two minutes before most hosts have been reached', async () => {
    const urls = Array.from({ length: 300 }, (_, host) => linksOf(2, `h${host}`)).flat()
    expect((await simulateCrawl(urls, outage(0.1, 120, { status: 'down' }))).causes).toEqual({ saved: 600 })
  })

  it('dozens of links that each ask for 5 s', async () => {
    const server = broken((link) => link > 0 && link % 40 < 38, { status: 503, retryAfter: 5 })
    expect((await simulateCrawl(linksOf(81), server)).causes.saved).toBe(5)
  })

  it('a pause in the middle of an outage', async () => {
    const feed = (pool) => [setTimeout(() => pool.pause(), 3000), setTimeout(() => pool.resume(), 600_000)]
    const server = firstOf(outage(1, 5, { status: 503 }), outage(599, 10, { status: 503 }))
    expect((await simulateCrawl(linksOf(500), server, { feed })).causes).toEqual({ saved: 500 })
  })
})

it('a refused link goes behind the untried ones', async () => {
  const { visits } = await simulateCrawl(
    linksOf(20),
    broken((link) => link === 5, { status: 429 }),
    { perHost: 1 },
  )
  expect(visits.slice(1, 22).map(({ link }) => link)).toEqual([...Array(20).keys(), 5])
})

describe('what is really dead ends, with its true cause and few requests', () => {
  const one = (status: Answer['status'], which = 50): Server => broken((link) => link === which, { status })
  it.each<[string, Server, Record<string, number>, number, number]>([
    ['one link that answers 500', one(500), { saved: 99, 'http-server-error': 1 }, 3, 104],
    [
      'one link that answers 500 faster than the others are served',
      broken((link) => link === 50, { status: 500, delay: 1 }),
      { saved: 99, 'http-server-error': 1 },
      3,
      104,
    ],
    ['one link that says nothing', one('mute'), { saved: 99, 'read-timeout': 1 }, 32, 102],
    ['one link that answers 503', one(503), { saved: 99, 'http-refused': 1 }, 78, 120],
    ['a closed port', () => ({ status: 'down' }), { 'connection-refused': 100 }, 13, 8],
    ['a host that asks for a day', always({ status: 503, retryAfter: 86_400 }), { 'wait-too-long': 100 }, 4, 6],
    [
      'a host that always asks for a minute',
      always({ status: 429, retryAfter: 60 }),
      { 'wait-too-long': 100 },
      670,
      15,
    ],
    ['a robots.txt that answers 500', () => ({ status: 500 }), { 'robots-unreachable': 100 }, 76, 16],
    ['a robots.txt that never comes', () => ({ status: 'mute' }), { 'robots-timeout': 100 }, 92, 2],
  ])('%s', async (_, server, expected, mostSeconds, mostRequests) => {
    const { causes, seconds, visits } = await simulateCrawl(linksOf(100), server)
    expect(causes).toEqual(expected)
    expect(seconds).toBeLessThan(mostSeconds)
    expect(visits.length).toBeLessThanOrEqual(mostRequests)
  })

  it.each([
    [429, 'http-refused'],
    [500, 'http-server-error'],
    ['mute', 'read-timeout'],
  ] as const)('a host whose links all fail (%s) blames no link that it was not asked for', async (status, cause) => {
    const { results, seconds } = await simulateCrawl(linksOf(1000), always({ status }))
    const kinds = new Set(results.values().map(({ problem, requests }) => `${problem?.code} ${requests > 0}`))
    expect(kinds).toEqual(new Set([`${cause} true`, 'host-given-up false']))
    expect(seconds).toBeLessThan(260)
  })

  it('a closed port among hosts that answer', async () => {
    const server: Server = ({ host }) => (host === 'b' ? { status: 'down' } : undefined)
    const { causes, seconds } = await simulateCrawl([...linksOf(5), ...linksOf(5, 'b')], server)
    expect(causes).toEqual({ saved: 5, 'connection-refused': 5 })
    expect(seconds).toBeLessThan(13)
  })

  it('a host that answers 429 is asked four times in the first second, and then once a second at most', async () => {
    const { seconds, visits } = await simulateCrawl(linksOf(100), always({ status: 429 }))
    const times = visits.map(({ at }) => at).filter((at) => at > 2)
    expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThanOrEqual(1)
    expect(visits.filter(({ link, at }) => link >= 0 && at < 1).length).toBeLessThanOrEqual(4)
    expect(visits.length).toBeLessThan(33)
    expect(seconds).toBeLessThan(95)
  })

  it('many refused links in a long list do not pile up until its end', async () => {
    const { causes, results } = await simulateCrawl(
      linksOf(20_000),
      broken((link) => link % 10 === 0, { status: 503 }),
    )
    expect(causes).toEqual({ saved: 18_000, 'http-refused': 2000 })
    const statuses = [...results.values()].map(({ status }) => status)
    expect(statuses.length - 1 - statuses.lastIndexOf('saved')).toBeLessThan(1100)
  })
})

describe('on a slow line', () => {
  const hosts = (count: number, each: number) =>
    Array.from({ length: count }, (_, host) => linksOf(each, `h${host}`)).flat()
  const network = { deadlineSeconds: 10 }

  it('downloads that share it are not timed out', async () => {
    const { causes, visits } = await simulateCrawl(hosts(32, 2), always({ status: 200, bytes: 1e6 }), {
      lineSpeed: 2e6,
      network,
    })
    expect([causes, visits.length]).toEqual([{ saved: 64 }, 32 + 64])
  })

  it('fewer run at once, and the line stays full', async () => {
    const run = await simulateCrawl(hosts(32, 10), always({ status: 200, bytes: 1e6 }), { lineSpeed: 2e6, network })
    expect(run.causes).toEqual({ saved: 320 })
    expect(run.workers).toBeLessThanOrEqual(16)
    expect(run.seconds).toBeLessThan(1.05 * 160)
  })

  it('that is the servers’ and not ours, the workers come back', async () => {
    const run = await simulateCrawl(hosts(32, 10), always({ status: 200, bytes: 7e5, bytesPerSecond: 1e5 }), {
      network,
    })
    expect([run.causes, run.workers]).toEqual([{ saved: 320 }, 64])
  })

  it.each([
    [64, 10, 11],
    [1, 100_000, 11],
    [8, 100_000, 90],
  ])('%i endless bodies at %i bytes a second still fail', async (count, bytesPerSecond, mostSeconds) => {
    const server = always({ status: 200, bytes: Infinity, bytesPerSecond })
    const { causes, seconds } = await simulateCrawl(hosts(count, 1), server, { network })
    expect(causes).toEqual({ 'deadline-passed': count })
    expect(seconds).toBeLessThan(mostSeconds)
  })
})

/** A host with any mix of faults. An outage lasts up to two minutes, or one if the host has yet to serve a link. */
function randomHost(random: Random, bytes: number) {
  const pick = <Choice>(...choices: Choice[]): Choice => choices[random.below(choices.length)]
  const count = 1 + random.below(pick(10, 150))
  const refusal = (): Answer => ({ status: pick(429, 503), retryAfter: pick(undefined, undefined, 1, 5) })
  const fault = (): Answer => pick(refusal(), refusal(), { status: pick(500, 502, 'reset', 'mute') })
  const [share, from, length] = [pick(0, 0.02, 0.25), random.below(count), pick(0, 0, 6, 40)]
  const dead = Array.from(
    { length: count },
    (_, link) => random.next() < share || (link >= from && link < from + length),
  )
  const [atOnce, full, delay] = [pick(1, 3, 100, 100), pick(refusal(), { status: 500 }), random.between(5, 300)]
  const period = pick(0.1, 1, 3, 10)
  const [downAt, downFor, down] = [random.between(0, 5), random.between(0, 120), pick(fault(), { status: 'down' })]
  let hasServed = false
  const limiter = pick<Server>(
    () => undefined,
    quota(5 + random.below(60), pick(10, 60), refusal()),
    bucket(period, pick(1, 10), { ...refusal(), retryAfter: pick(undefined, period) }),
    (visit) => outage(downAt, hasServed ? downFor : downFor / 2, down)(visit),
  )
  const faults = [broken((link) => dead[link], fault()), limiter]
  random.shuffle(faults)
  const server = firstOf(
    // A host that has never been reached is given less time.
    ({ at, link }) => (at === 0 && link < 0 ? { status: 404 } : undefined),
    ({ open }) => (open >= atOnce ? full : undefined),
    ...faults,
    ({ link, at }) => void (hasServed ||= link >= 0 && at < downAt && bytes === 0),
    always({ status: 200, delay, bytes }),
  )
  return { dead, server }
}

it('saves every good link and ends, whatever the mix of dead links, limits, outages and slow lines', async () => {
  const property = fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), async (seed) => {
    const random = new Random(seed)
    const isSlowLine = random.next() < 0.2
    const hosts = Array.from({ length: 1 + random.below(4) }, () => randomHost(random, isSlowLine ? 200_000 : 0))
    const urls = hosts.flatMap(({ dead }, host) => linksOf(dead.length, String(host)))
    const { results, visits } = await simulateCrawl(urls, (visit) => hosts[Number(visit.host)].server(visit), {
      scheduler: schedulerNames[random.below(schedulerNames.length)],
      lineSpeed: 200_000,
      network: { deadlineSeconds: isSlowLine ? 5 : 600, idleSeconds: 3 },
    })
    const isDead = hosts.flatMap(({ dead }) => dead)
    const wrong = urls.filter((url, index) => (results.get(url)!.status === 'saved') === isDead[index])
    expect(wrong.map((url) => `${url} ${results.get(url)!.problem?.code}`)).toEqual([])
    expect(Math.max(...visits.map(({ open }) => open))).toBeLessThan(6)
  })
  await fc.assert(property, { numRuns: Number(process.env.RETRY_RUNS ?? 40) })
}, 3_600_000)
