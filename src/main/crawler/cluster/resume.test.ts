import { existsSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { summarise } from '../summary.ts'
import { crawl, filesIn, listOf, startCrawl } from '../test-support/crawl.ts'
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
    await job.completion
    isStuck = false
    const holders = [{ name: 'w1', files: 3, bytes: 3 * picture.length, sharesFolder: false }]
    expect(await summarise(out)).toMatchObject({ finished: false, missing: 0, holders })
    await expect(crawl({ out })).rejects.toMatchObject({ problem: { code: 'queue-needed', values: { queue } } })
    await expect(crawl({ list: listOf(urls(5)), out })).rejects.toThrow('queue-needed')
    expect(await crawl({ out, alone: true })).toMatchObject({ saved: 4, requests: 1 })
  })

  test('does not count the files of a worker whose folder is removed, nor one that is cut', async () => {
    const { queue, workers } = await startCluster(1)
    const removal = Promise.withResolvers<void>()
    const { urls } = await serve(async ({ url }, response) => {
      if (url === '/4.jpg') await removal.promise
      response.end(url === '/3.jpg' ? picture.subarray(0, -2) : picture)
    })
    const out = scratchFolder()
    let [ended, state] = [0, '']
    const job = startCrawl({ list: listOf(urls(4)), out, queue, retries: 0 }, ({ saved, failed, cluster }) => {
      ended = saved + failed
      state = cluster.workers[0]?.state
    })
    await until(() => ended === 3)
    rmSync(workers[0].out, { recursive: true })
    removal.resolve()
    await until(() => state === 'folder-gone', 10_000)
    const heir = await startWorker(queue, 'heir')
    const causes = [{ problem: { code: 'file-cut-short' } }]
    expect((await job.completion).result).toMatchObject({ saved: 1, pending: 2, missing: 2, causes })
    expect(existsSync(workers[0].out)).toBe(false)
    expect(await crawl({ out, queue })).toMatchObject({ saved: 3, pending: 0, requests: 2 })
    expect([heir, workers[0]].flatMap(({ out }) => (existsSync(out) ? filesIn(out) : []))).toHaveLength(3)
  })

  test('gives its workers the filters that a resumed crawl has kept', async () => {
    const { queue } = await startCluster(1)
    const { urls } = await serve()
    const out = scratchFolder()
    expect(await crawl({ list: listOf(urls(2)), out, queue, types: ['png'] })).toMatchObject({ saved: 0, skipped: 2 })
    expect(await crawl({ list: listOf(urls(3)), out, queue })).toMatchObject({ saved: 0, skipped: 3, requests: 1 })
  })

  test('is refused, by crawls and workers, on a server that evicts keys', async () => {
    const { address: queue } = await redisForTest(() => ['--maxmemory-policy', 'allkeys-lru'])
    const refusal = { problem: { code: 'queue-evicts', values: { queue, policy: 'allkeys-lru' } } }
    const input = { list: listOf((await serve()).urls(1)), discard: true, queue, queueWaitSeconds: 0 }
    await expect(crawl(input)).rejects.toMatchObject(refusal)
    await expect(startWorker(queue, 'w')).rejects.toMatchObject(refusal)
  })
})
