import { once } from 'node:events'
import { get } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { Host } from '#main/host/host.ts'
import { threadPath } from '#test-support/built.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { startServer } from './server.ts'

async function serving() {
  const host = new Host({ threadPath, dataFolder: scratchFolder(), rendererFolder: scratchFolder() })
  const server = await startServer(host, 0)
  onTestFinished(async () => {
    server.close()
    await host.close()
  })
  return { host, url: new URL(server.url) }
}

async function connect(url: URL, options = {}) {
  const socket = new WebSocket(url.href.replace('http', 'ws'), { origin: url.origin, ...options })
  const heard = []
  socket.on('message', (data) => heard.push(JSON.parse(String(data))))
  await once(socket, 'open')
  let count = 0
  async function ask(m: string, ...a: unknown[]) {
    const i = String(++count)
    socket.send(JSON.stringify({ t: 'q', i, m, a }))
    await expect.poll(() => heard.some((message) => message.i === i), { timeout: 30_000 }).toBe(true)
    return heard.find((message) => message.i === i).r
  }
  async function ending(id: string) {
    const find = () => heard.find(({ m, a }) => m === 'jobChanged' && a[0].id === id && a[0].status)?.a[0]
    await expect.poll(find, { timeout: 30_000 }).toBeDefined()
    return find()
  }
  return { socket, heard, ask, ending }
}

test('a socket needs the token, our Origin and our Host', async () => {
  const { url } = await serving()
  expect(url.hostname).toBe('127.0.0.1')
  await expect(connect(new URL(url.origin))).rejects.toThrow('401')
  await expect(connect(new URL(`?token=${'x'.repeat(32)}`, url))).rejects.toThrow('401')
  await expect(connect(url, { origin: 'http://elsewhere.test' })).rejects.toThrow('401')
  await expect(connect(url, { origin: undefined })).rejects.toThrow('401')
  await expect(
    connect(url, { origin: `http://rebound.test:${url.port}`, headers: { host: `rebound.test:${url.port}` } }),
  ).rejects.toThrow('401')
  const [response] = await once(get(url, { headers: { host: 'rebound.test' } }), 'response')
  expect(response.statusCode).toBe(403)
})

test('a port in use is named', async () => {
  const { host, url } = await serving()
  await expect(startServer(host, Number(url.port))).rejects.toThrow('port-in-use')
})

test('only well-formed requests for the contract’s methods are answered', async () => {
  const { socket, heard, ask } = await connect((await serving()).url)
  for (const message of [
    '{',
    'null',
    '{"t":"q","i":"x","m":"constructor","a":[]}',
    '{"t":"q","i":"y","m":"cancelJob","a":[{}]}',
  ])
    socket.send(message)
  expect(await ask('call', 'constructor', {})).toEqual({
    problem: { code: 'unknown-request', values: { name: 'constructor' } },
  })
  expect((await ask('call', 'editor.built-in', { name: 'pink' })).problem.code).toBe('input-not-an-option')
  expect(heard).toHaveLength(2)
})

test('a job outlives its window, and goes to History once', async () => {
  const { url } = await serving()
  const first = await connect(url)
  const id = await first.ask(
    'startJob',
    'election.elect',
    { scenario: { algorithm: 'chang-roberts', size: 4, ids: 'ascending' } },
    'slot',
  )
  await first.ask('keepJob', id)
  expect((await first.ending(id)).status).toBe('done')
  first.socket.close()

  const second = await connect(url)
  await second.ask('keepJob', id)
  expect(await second.ask('listJobs')).toMatchObject([{ id, slot: 'slot', status: 'done', result: { messages: 10 } }])
  expect((await second.ask('call', 'history.list', {})).value).toHaveLength(1)
})

test('a job ends with a coded problem, or is cancelled by the next in its slot', async () => {
  const { ask, ending } = await connect((await serving()).url)
  expect(await ending(await ask('startJob', 'election.toString', {}, 'a'))).toMatchObject({
    status: 'failed',
    problem: { code: 'unknown-request' },
  })
  const endless = await ask(
    'startJob',
    'election.elect',
    { scenario: { algorithm: 'chang-roberts', size: 20_000, ids: 'ascending' } },
    'b',
  )
  await ask('startJob', 'election.elect', { scenario: { algorithm: 'le-lann' } }, 'b')
  expect((await ending(endless)).status).toBe('cancelled')
})
