import { expect, test, vi } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { filesIn, listOf, startCrawl } from '../test-support/crawl.ts'
import { startCluster, until } from './test-support/cluster.ts'

const disk = vi.hoisted(() => ({ filesLeft: 5 }))

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  return {
    ...fs,
    statfsSync: () => ({ bsize: 1e6, bavail: Math.max(0, disk.filesLeft) }),
    writeSync(...args: Parameters<typeof fs.writeSync>) {
      if (disk.filesLeft-- <= 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' })
      return fs.writeSync(...args)
    },
  }
})

test.skipIf(lacksRedis)(
  'a worker whose disk fills says so, fails no link, and goes on once there is room',
  async () => {
    const { queue, workers } = await startCluster(1)
    let state
    const input = { list: listOf((await serve()).urls(30)), out: scratchFolder(), queue }
    const job = startCrawl(input, ({ cluster }) => (state = cluster.workers[0]?.state))
    await until(() => state === 'disk-full')
    disk.filesLeft = 1000
    expect((await job.completion).result).toMatchObject({ saved: 30, failed: 0 })
    expect(filesIn(workers[0].out)).toHaveLength(30)
  },
)
