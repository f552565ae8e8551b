import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { after, codesOf, errorOf, measure } from '#main/lab/test-support/measure.ts'

test('the connections counted are the sockets that the server saw', async () => {
  const waiting: (() => void)[] = []
  const { origin, counts } = await serve((_, response) => {
    if (waiting.push(() => response.end('whole')) === 300) waiting.forEach((end) => end())
  })
  const result = await measure('peak', { url: origin, connections: 300 })
  expect(counts).toMatchObject({ connections: 300, mostOpen: 300 })
  expect(result).toMatchObject({ opened: 300, closed: 300, maxOpen: 300, errors: 0, limit: null })
  expect(codesOf(result.summary)).toContain('peak-no-limit')
})

test('a server that drops extra connections, and answers the others late, shows its limit', async () => {
  const { origin, server } = await serve(after(1000))
  server.maxConnections = 40
  const result = await measure('peak', { url: origin, connections: 100 })
  expect(errorOf(result.limit, 40)).toBeLessThan(0.05)
  expect(result.errorsByCause.reset).toBe(result.errors)
})

test('a server that holds connections in silence, and drops the extra ones, shows its limit', async () => {
  const { origin, server } = await serve(() => {})
  server.maxConnections = 40
  const result = await measure('peak', { url: origin, connections: 100, idleSeconds: 0.6 })
  expect(result).toMatchObject({ limit: 40, errorsByCause: { timeout: 40, reset: 60 } })
  expect(result.ban).toBeUndefined()
})

test.concurrent('a ban that outlasts the test hides its cause, and no figure is given', async () => {
  const hosts = [{ latencyMs: 5, maxConnections: 30, banSeconds: 60 }]
  const result = await measure('peak', { profile: { hosts }, connections: 100, holdSeconds: 0.5 })
  expect(result).toMatchObject({ verdict: 'unknown', doubt: 'outage', limit: null, firstRefusal: { serving: 30 } })
  expect([result.rateLimit, result.ban.untilSeconds]).toEqual([undefined, undefined])
  expect(codesOf(result.summary)).toEqual(['peak-counts', 'peak-unknown-outage'])
})

test.concurrent('a server that leaves the extra requests waiting shows its limit', async ({ onTestFinished }) => {
  const waiting = new Set<ServerResponse>()
  const server = createServer((_, response) => {
    const admit = () => [...waiting].slice(0, 12).forEach((one) => one.headersSent || one.write('a'))
    waiting.add(response.on('close', () => (waiting.delete(response), admit())))
    admit()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const result = await measure('peak', { url, connections: 40, holdSeconds: 5 })
  expect(result).toMatchObject({ verdict: 'connections', limit: 12, queues: true })
  expect(codesOf(result.summary)).toContain('peak-queue-limit')
})

test('downloads that are cut are not taken for the absence of a limit', async () => {
  const { origin } = await serve((request, response) => response.write('a', () => request.socket.end()))
  const result = await measure('peak', { url: origin, connections: 10 })
  expect(result).toMatchObject({ errors: 10, verdict: 'unknown', doubt: 'broken-downloads', limit: null })
})

test('a silent server times out, and a dead one has no limit', async () => {
  const { origin, stop } = await serve(() => {})
  const silent = await measure('peak', { url: origin, connections: 5, idleSeconds: 0.2 })
  expect(silent).toMatchObject({ limit: null, opened: 5, errorsByCause: { timeout: 5 } })
  stop()
  const dead = await measure('peak', { url: origin, connections: 5 })
  expect(dead).toMatchObject({ limit: null, opened: 0, closed: 0, errorsByCause: { refused: 5 } })
  expect(codesOf(dead.summary)).toContain('nothing-measured')
})
