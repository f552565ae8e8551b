import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../../../test-support/folders.ts'
import { lacksRedis } from '../../../test-support/redis.ts'
import { picture, serve } from '../../crawler/test-support/servers.ts'
import { summarise } from '../crawler/summary.ts'
import { crawl, listOf, startCrawl } from '../crawler/test-support/crawl.ts'
import { redisForTest, startCluster, startWorker, until } from './test-support/cluster.ts'

describe.skipIf(lacksRedis)('a queue', () => {
  test('is asked for by a crawl that had one, whose record says who holds its files', async () => {
    const { queue } = await startCluster(1)
    let isStuck = true
    const { urls } = await serve(({ url }, response) => (isStuck && url === '/4.jpg') || response.end(picture))
    const out = scratchFolder()
    let saved = 0
    const job = startCrawl({ list: listOf(urls(4)), out, queue }, (progress) => (saved = progress.saved))
    await until(() => saved === 3)
    job.cancel()
    await job.outcome
    isStuck = false
    const holders = [{ name: 'w1', files: 3, bytes: 3 * picture.length, sharesFolder: false }]
    expect(await summarise(out)).toMatchObject({ finished: false, missing: 0, holders })
    await expect(crawl({ out })).rejects.toMatchObject({ problem: { code: 'queue-needed', values: { queue } } })
    expect(await crawl({ out, alone: true })).toMatchObject({ saved: 4, requests: 1 })
  })

  test('is refused, by crawls and workers, on a server that evicts keys', async () => {
    const { address: queue } = await redisForTest(() => ['--maxmemory-policy', 'allkeys-lru'])
    const refusal = { problem: { code: 'queue-evicts', values: { queue, policy: 'allkeys-lru' } } }
    const input = { list: listOf((await serve()).urls(1)), discard: true, queue, queueWaitSeconds: 0 }
    await expect(crawl(input)).rejects.toMatchObject(refusal)
    await expect(startWorker(queue, 'w')).rejects.toMatchObject(refusal)
  })
})
