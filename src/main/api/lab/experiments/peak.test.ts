import { expect, test } from 'vitest'
import { serve } from '../../../crawler/test-support/servers.ts'
import { after, codesOf, errorOf, measure } from '../test-support/measure.ts'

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

const onTestbed = (host, input) =>
  measure('peak', { profile: { hosts: [{ latencyMs: 5, ...host }] }, holdSeconds: 3, ...input })

test.concurrent('a rate cap is not taken for a connection limit', async () => {
  const result = await onTestbed({ maxPerSecond: 50 }, { connections: 100 })
  expect(result).toMatchObject({ limit: null, rateLimit: 50 })
})

test.concurrent('a ban is seen, with its start', async () => {
  const host = { maxConnections: 30, banSeconds: 60 }
  const result = await onTestbed(host, { connections: 100, holdSeconds: 2.5 })
  expect(result.limit).toBe(30)
  expect(result.ban.fromSeconds).toBeCloseTo(result.firstRefusal.seconds, 1)
  expect(codesOf(result.summary)).toContain('peak-ban-lasting')
  expect(codesOf(result.notes)).toContain('ban-hides-cause')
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
