import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Queue, Worker } from 'bullmq'
import { describe, expect, onTestFinished, test } from 'vitest'
import { fileStem } from '#main/download/naming/file-name.ts'
import { serve } from '#main/download/test-support/servers.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { crawl, filesIn, listOf } from '../test-support/crawl.ts'
import { Broker } from './broker.ts'
import { protocolVersion } from './protocol.ts'
import { redisForTest, startWorker, until } from './test-support/cluster.ts'

async function openBroker() {
  const { address } = await redisForTest()
  const broker = await Broker.open(address, [])
  onTestFinished(() => broker.close())
  return { broker, address }
}

describe.skipIf(lacksRedis)('what comes through the queue is checked', () => {
  test('a worker refuses malformed batches, and takes no path or proxy from a job', async () => {
    const { broker, address } = await openBroker()
    const [host, proxy] = await Promise.all([serve(), serve()])
    const parent = scratchFolder()
    const out = join(parent, 'a', 'out')
    const id = '0123456789abcdef'
    const extras = {
      out: parent,
      file: '../../x.jpg',
      caFile: join(parent, 'no.pem'),
      environment: { http_proxy: proxy.origin },
    }
    const settings = { ...fetchSettingsSchema.parse({}), ...extras }
    await broker.post(id, { version: protocolVersion, settings, isDiscarded: false, isPaused: false, date: Date.now() })
    await startWorker(address, 'w', { out })

    const { origin } = host
    const malformed = [
      'text',
      { origin: 'file://', slots: 1, items: ['/picture.jpg'] },
      { origin: `${origin}/..`, slots: 1, items: ['/1.jpg'] },
      { origin, slots: 0, items: ['/1.jpg'] },
      { origin, slots: 1, items: ['/../../1.jpg'] },
      { origin, slots: 1, items: ['1/1.jpg'] },
      { origin, slots: 1, items: [{ path: '/1.jpg', link: '../../1.jpg' }] },
      { origin, slots: 1, items: [{ path: '/1.jpg', authorization: 'Basic a\r\nX-Extra: 1' }] },
    ]
    const names = [`${origin}/..%2F..%2Fa.jpg`, 'http://../b.jpg']
    const items = [
      { path: '/..%2F..%2Fa.jpg', ...extras },
      { path: '/b.jpg', link: names[1] },
      { path: '/guarded.jpg', publicOnly: true },
    ]
    const queue = new Queue(id, broker.options)
    await queue.addBulk([...malformed, { origin, slots: 1, items, ...extras }].map((data) => ({ name: 'batch', data })))
    const [done] = await until(async () => (await queue.getCompleted()).length > 0 && queue.getCompleted())
    expect(await queue.getFailedCount()).toBe(malformed.length)
    expect(done.returnvalue.endings.find(({ index }) => index === 2).problem.code).toBe('private-address')
    expect(host.paths()).toEqual(['/..%2F..%2Fa.jpg', '/b.jpg'])
    expect(proxy.counts.connections).toBe(0)
    expect(filesIn(parent)).toEqual(names.map((link) => `a/out/${fileStem(link)}.jpg`).sort())
    expect(readdirSync(parent)).toEqual(['a'])
  })

  test('a coordinator takes no path, unknown cause or stray index from a report', async () => {
    const { broker, address } = await openBroker()
    const host = await serve()
    const good = { index: 0, bytes: 7, extension: 'jpg', isImage: true }
    const answers = [
      [{ ...good, file: '../x.jpg' }, good, { ...good, index: 900 }],
      [{ ...good, extension: '/../x' }],
      [{ ...good, problem: { code: 'constructor' } }],
      [{ ...good, bytes: -1 }],
      'nonsense',
    ]
    const urls = host.urls(answers.length)
    const running = crawl({ list: listOf(urls), out: scratchFolder(), queue: address, scheduler: 'round-robin' })
    const [id] = await until(async () => (await broker.notices()).size > 0 && [...(await broker.notices()).keys()])
    const counts = { kept: 1, slots: 0, accepted: 0, restMilliseconds: 0 }
    const worker = { id, name: 'odd', sharesFolder: false }
    const noRobots = [{ index: 0, bytes: 0, problem: { code: 'http-not-found', values: { status: 404 } } }]
    const answer = async ({ data: { items } }) => ({
      worker,
      ...counts,
      endings: items[0].isRobots ? noRobots : answers[parseInt(items[0].slice(1)) - 1],
    })
    const impostor = new Worker(id, answer, broker.options).on('error', () => {})
    onTestFinished(() => impostor.close(true))
    const { rows } = await running
    expect(rows[0]).toMatchObject({ status: 'saved', file: `${fileStem(urls[0])}.jpg`, bytes: 7, worker: 'odd' })
    expect(rows.slice(1).map(({ cause, file }) => [cause, file])).toEqual(Array(4).fill(['queue-batch-failed', null]))
  })
})
