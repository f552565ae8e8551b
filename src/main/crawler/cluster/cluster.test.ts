import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { withRecord } from '../results.ts'
import { crawl, filesIn, listOf, rowsIn, startCrawl } from '../test-support/crawl.ts'
import { slowly, startCluster, startWorker, until } from './test-support/cluster.ts'

const gaps = (hits: { at: number }[]) => hits.slice(1).map(({ at }, index) => at - hits[index].at)
const repeats = (paths: string[]) => paths.length - new Set(paths).size

describe.skipIf(lacksRedis)('a crawl through a queue', () => {
  test('gives the rows of a local crawl, says who holds each file, and leaves nothing behind', async () => {
    const { redis, queue, workers } = await startCluster(2)
    const other = await serve(undefined, { robots: 'User-agent: *\nDisallow: /private' })
    const host = await serve(({ url }, response) => {
      const location = {
        '/moved.jpg': '/1.jpg?again',
        '/away.jpg': `${other.origin}/here.jpg`,
        '/forbidden.jpg': `${other.origin}/private.jpg`,
        '/loop.jpg': `${back.origin}/loop.jpg`,
      }[url!]
      if (location) response.writeHead(302, { location }).end()
      else response.writeHead(url === '/gone.jpg' ? 404 : 200).end(url === '/page.jpg' ? '<html><body>' : picture)
    })
    const back = await serve((_, response) => response.writeHead(302, { location: `${host.origin}/loop.jpg` }).end())
    const odd = ['moved', 'away', 'forbidden', 'loop', 'gone', 'page', 'mon été'].map((n) => `${host.origin}/${n}.jpg`)
    const list = listOf([...host.urls(150), ...odd, ...other.urls(150), ...host.urls(5)])

    const out = scratchFolder()
    const shared = await crawl({ list, out, queue })
    expect(repeats(host.paths().filter((path) => path !== '/loop.jpg')) + repeats(other.paths())).toBe(0)
    expect([host.counts.robots, other.counts.robots]).toEqual([1, 1])
    const local = await crawl({ list, out: scratchFolder() })
    expect(shared.rows.map((row) => ({ ...row, worker: null }))).toEqual(local.rows)
    expect(shared).toMatchObject({ saved: 303, failed: 3, skipped: 1, pending: 0, bytes: local.bytes })
    for (const { name, out } of workers) {
      const held = shared.rows.filter(({ worker }) => worker === name).map(({ file }) => file!)
      expect(filesIn(out)).toEqual(held.sort())
      for (const file of held) expect(readFileSync(join(out, file)).equals(picture)).toBe(true)
    }
    expect(withRecord(out, (record) => record.images(0, 1).total)).toBe(0)
    expect(existsSync(join(out, '.crawl.queue'))).toBe(false)
    await until(async () => (await redis.keys()).length === 0, 3000)
  })

  test('follows a site, with workers that share the coordinator’s folder', async () => {
    const out = scratchFolder()
    const { queue } = await startCluster(2, { out })
    const site = await serve(({ url }, response) => {
      if (url === '/sitemap.xml') return response.writeHead(404).end()
      if (url!.endsWith('.jpg')) return response.end(picture)
      const page = Number(url!.slice(1))
      const links = [1, 2, 3].map((child) => `<a href="/${page * 3 + child}">é</a><img src="/${page}-${child}.jpg">`)
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`${links.join('')}<img src="/logo.jpg"><a href="/0">`)
    })
    const result = await crawl({ sites: [`${site.origin}/0`], depth: 2, sitemaps: true, out, queue })
    expect(result).toMatchObject({ saved: 40, failed: 0, analysers: { pagesDone: 14 } })
    expect(repeats(site.paths())).toBe(0)
    expect(site.hits.find(({ path }) => path === '/4-1.jpg')!.headers.referer).toBe(`${site.origin}/4`)
    expect(withRecord(out, (record) => record.images(0, 1).total)).toBe(40)
    await until(() => !readdirSync(out).some((name) => name.startsWith('.partial')))
    expect(filesIn(out)).toHaveLength(40)

    rmSync(join(out, filesIn(out)[0]))
    expect(await crawl({ out, queue })).toMatchObject({ saved: 40, requests: 1 })
    expect(filesIn(out)).toHaveLength(40)
  })

  test('shares one host among all workers within its limit, redirects to it included', async () => {
    const { queue } = await startCluster(4)
    const host = await serve(slowly(25))
    const door = await serve(({ url }, response) =>
      response.writeHead(302, { location: `${host.origin}/by${url}` }).end(),
    )
    const result = await crawl({
      list: listOf([...host.urls(200), ...door.urls(60)]),
      discard: true,
      perHost: 4,
      queue,
    })
    expect(result.saved).toBe(260)
    expect(host.counts.mostOpen).toBe(4)
    expect(repeats(host.paths())).toBe(0)
    for (const { files } of result.cluster!.workers) expect(files).toBeGreaterThan(15)
    expect(result.cluster!.workers).toHaveLength(4)
  })

  test('keeps a Crawl-delay between any two requests, as workers come and go', async () => {
    const { queue, workers } = await startCluster(3)
    const host = await serve(undefined, { robots: 'User-agent: *\nCrawl-delay: 0.3' })
    const running = crawl({ list: listOf(host.urls(9)), discard: true, queue })
    await until(() => host.hits.length >= 2)
    await Promise.all(workers.map((worker) => worker.leave()))
    await Promise.all(['late', 'later'].map((name) => startWorker(queue, name)))
    expect((await running).saved).toBe(9)
    expect(Math.min(...gaps(host.hits))).toBeGreaterThan(295)
    expect(host.counts.robots).toBe(1)
  })

  test('has every worker wait out a Retry-After, one that joins meanwhile too, while other hosts go on', async () => {
    const { queue } = await startCluster(3)
    let refusedAt = Infinity
    const host = await serve((request, response) => {
      if (host.hits.length !== 40) return slowly(30)(request, response)
      refusedAt = performance.now()
      response.writeHead(429, { 'retry-after': '2' }).end()
    })
    const other = await serve(slowly(50))
    const running = crawl({ list: listOf([...host.urls(100), ...other.urls(200)]), discard: true, queue })
    await until(() => refusedAt < Infinity)
    await startWorker(queue, 'late')
    expect(await running).toMatchObject({ saved: 300, refusals: 1 })
    const during = ({ at }) => at > refusedAt + 300 && at < refusedAt + 1995
    expect(host.hits.filter(during)).toEqual([])
    expect(other.hits.filter(during).length).toBeGreaterThan(10)
  })

  test('learns the limit of a host that allows fewer connections than there are workers', async () => {
    const { queue } = await startCluster(4)
    let serving = 0
    const host = await serve((_, response) => {
      if (serving >= 2) return response.writeHead(503).end()
      serving++
      setTimeout(() => response.end(picture, () => serving--), 15)
    })
    const result = await crawl({ list: listOf(host.urls(200)), discard: true, queue })
    expect(result).toMatchObject({ saved: 200, failed: 0 })
    expect(result.refusals).toBeLessThan(25)
  })

  test('takes a list that is too long for memory', async () => {
    const { queue } = await startCluster(2)
    const hosts = await Promise.all([serve(), serve()])
    const urls = hosts.flatMap((host) => host.urls(500).map((url) => `${url}?${'x'.repeat(6000)}`))
    const list = { kind: 'file', path: join(scratchFolder(), 'links.txt') }
    writeFileSync(list.path, urls.join('\n'))
    expect(await crawl({ list, discard: true, queue })).toMatchObject({ saved: 1000, requests: 1000 })
  })

  test('is not held up by one slow download', async () => {
    const { queue } = await startCluster(1)
    let finishFirst
    const host = await serve((request, response) =>
      request.url === '/1.jpg' ? (finishFirst = () => response.end(picture)) : slowly(2)(request, response),
    )
    let saved = 0
    const job = startCrawl({ list: listOf(host.urls(300)), discard: true, queue }, (now) => (saved = now.saved))
    await until(() => saved === 299, 10_000)
    finishFirst()
    expect((await job.completion).result).toMatchObject({ saved: 300, requests: 300 })
  })

  test('pauses, resumes, and when cancelled stops its workers and leaves nothing in the server', async () => {
    const { redis, queue } = await startCluster(2)
    const host = await serve(slowly(20))
    const input = { list: listOf(host.urls(300)), out: scratchFolder(), queue }
    const isStill = async () => (await sleep(400, host.hits.length)) === host.hits.length
    const job = startCrawl(input)
    await until(() => host.hits.length > 30)
    job.signal('pause')
    await sleep(300)
    const paused = host.hits.length
    await sleep(1100)
    expect(host.hits).toHaveLength(paused)
    job.signal('resume')
    await until(() => host.hits.length > paused + 30)
    job.cancel()
    expect((await job.completion).result!.pending).toBeGreaterThan(0)
    await until(async () => (await redis.keys()).length === 0 && isStill(), 3000)
    expect(host.hits.length).toBeLessThan(300)
    expect((await crawl(input)).saved).toBe(300)
    expect(rowsIn(input.out).every(({ worker }) => worker)).toBe(true)
  })

  test('runs beside another crawl on the same workers, each with its own settings', async () => {
    const { queue } = await startCluster(1)
    const hosts = await Promise.all([serve(slowly(5)), serve(slowly(5))])
    const crawls = hosts.map((host, at) =>
      crawl({ list: listOf(host.urls(40)), discard: true, userAgent: `Bot${at}`, queue }),
    )
    expect((await Promise.all(crawls)).map(({ saved }) => saved)).toEqual([40, 40])
    const agents = hosts.map(({ hits }) => [...new Set(hits.map(({ headers }) => headers['user-agent']))])
    expect(agents).toEqual([['Bot0'], ['Bot1']])
  })
})
