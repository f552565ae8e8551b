import { describe, expect, test } from 'vitest'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { crawl, listOf } from '../test-support/crawl.ts'
import { slowly, startCluster } from './test-support/cluster.ts'

/** Answers as `refusal` says, or else with the picture. */
const serveUnless = (refusal: (link: number) => [number, Record<string, string>?] | false) =>
  serve(({ url }, response) => response.writeHead(...(refusal(parseInt(url!.slice(1))) || [200])).end(picture))

describe.skipIf(lacksRedis)('a cluster', () => {
  test('fails only the links at fault, as a local crawl does', async () => {
    const { queue } = await startCluster(3)
    let [outageEnd, robotsUpAt, servedAt] = [0, 0, 0]
    const hosts = [
      await serveUnless((link) => link === 11 && [503, { 'retry-after': '3600' }]),
      await serveUnless((link) => link === 20 && [500]),
      await serveUnless((link) => link >= 30 && performance.now() < (outageEnd ||= performance.now() + 3000) && [503]),
      await serveUnless(() => (performance.now() < servedAt + 40 ? [429] : !(servedAt = performance.now()))),
      await serve(undefined, {
        robots: (_, response) =>
          response.writeHead(performance.now() < (robotsUpAt ||= performance.now() + 3000) ? 500 : 404).end(),
      }),
    ]
    const { rows } = await crawl({ list: listOf(hosts.flatMap(({ urls }) => urls(60))), discard: true, queue })
    expect(rows.filter(({ status }) => status !== 'saved').map(({ url, cause }) => [url, cause])).toEqual([
      [`${hosts[0].origin}/11.jpg`, 'wait-too-long'],
      [`${hosts[1].origin}/20.jpg`, 'http-server-error'],
    ])
    expect(hosts[0].hits).toHaveLength(60)
    expect(hosts[2].hits.length).toBeLessThan(60 + 30)
  })

  test('finds the good links behind broken ones, and gives up a host that serves nothing', async () => {
    const { queue } = await startCluster(2)
    const [mixed, dead] = [await serveUnless((link) => link <= 40 && [503]), await serveUnless(() => [429])]
    const list = listOf([...mixed.urls(50), ...dead.urls(1000)])
    expect(await crawl({ list, discard: true, queue, retries: 0 })).toMatchObject({ saved: 10, failed: 1040 })
    expect(dead.hits.length).toBeLessThan(40)
  })

  test('fetches a robots.txt that redirects to another host within that host’s limit', async () => {
    const { queue } = await startCluster(3)
    const rules = 'User-agent: *\nDisallow: /1.jpg'
    const other = await serve((request, response) =>
      request.url === '/rules' ? setTimeout(() => response.end(rules), 100) : slowly(40)(request, response),
    )
    const robots = (_, response) => response.writeHead(302, { location: `${other.origin}/rules` }).end()
    const hosts = await Promise.all([1, 2, 3, 4].map(() => serve(undefined, { robots })))
    const list = listOf([...other.urls(20), ...hosts.flatMap(({ urls }) => urls(2))])
    expect(await crawl({ list, discard: true, queue, perHost: 1 })).toMatchObject({ saved: 24, skipped: 4 })
    expect(other.counts.mostOpen).toBe(1)
  })
})
