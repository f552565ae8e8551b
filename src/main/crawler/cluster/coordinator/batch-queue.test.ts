import { once } from 'node:events'
import { Worker } from 'bullmq'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lacksRedis, startRedis } from '#test-support/redis.ts'
import { Broker } from '../broker.ts'
import { newIdentifier } from '../crawl-mark.ts'
import { BatchQueue } from './batch-queue.ts'

test.skipIf(lacksRedis)('tells of a batch that ended while its coordinator was still opening the record', async () => {
  const redis = await startRedis()
  onTestFinished(redis.stop)
  const [broker, crawl] = [await Broker.open(redis.address, []), newIdentifier()]
  const queue = new BatchQueue(broker, crawl)
  const worker = new Worker(crawl, async () => 'no report', { ...broker.options, autorun: false })
  onTestFinished(async () => {
    await worker.close(true)
    queue.close()
    broker.close()
  })
  await queue.add([{ id: 'b1', batch: { origin: 'http://host.test', slots: 1, items: ['/1.jpg'] } }])
  void worker.run()
  await once(worker, 'completed')
  await queue.sweep(false)

  const hear = vi.fn()
  queue.listen(hear)
  expect(hear).toHaveBeenCalledWith({ id: 'b1', stage: 'failed' })
})
