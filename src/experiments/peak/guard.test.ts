// Every name here is answered by a stub, with a loopback address.
import { expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { Session } from '#main/lab/session/session.ts'
import { peakNetwork } from './guard.ts'
import { setUp } from './run.ts'
import { schema } from './settings.ts'

async function runPeak(url, input = {}, asked: string[] = [], environment = {}) {
  const lookup = async (name) => (asked.push(name), [{ address: '127.0.0.1', family: 4 }])
  const signal = new AbortController().signal
  const session = new Session({ signal, network: { lookup, environment }, isFree: () => false })
  const experiment = setUp(session, schema.parse({ connections: 20, ...input }), url)
  await experiment.run()
  return { ...experiment.data(true), notes: session.notes.map(({ code }) => code), failures: session.failures }
}

test.each(['shop.test', 'localhost.shop.test', '127.0.0.1.shop.test'])(
  '%s is not even looked up without its own name typed',
  async (name) => {
    const { port, counts } = await serve()
    const asked: string[] = []
    await expect(
      runPeak(`http://${name}:${port}/`, { operator: ['other.test', 'localhost'] }, asked),
    ).rejects.toMatchObject({
      problem: { code: 'operator-needed', values: { host: name } },
    })
    expect([asked, counts.connections]).toEqual([[], 0])
    expect((await runPeak(`http://${name}:${port}/`, { operator: [name] })).accepted).toBe(20)
  },
)

test('a redirect does not carry the load to a host that was not named', async () => {
  const victim = await serve()
  const location = `http://victim.test:${victim.port}/`
  const { origin } = await serve((_, response) => response.writeHead(302, { location }).end())
  const { failures } = await runPeak(`${origin}/`)
  expect(victim.counts.connections).toBe(0)
  expect(failures).toMatchObject([{ count: 20, problem: { code: 'redirect-outside' } }])
})

test('on another host the test stops at sustained refusals, and tells what it saw but no limit', async () => {
  const { port, hits } = await serve((_, response) =>
    hits.length > 20 ? response.writeHead(503).end() : response.write('a'),
  )
  const input = { operator: ['shop.test'], connections: 1000, strategy: 'slow', rampSeconds: 20 }
  const result = await runPeak(`http://shop.test:${port}/`, input)
  expect(result).toMatchObject({ limit: null, doubt: 'spared', firstRefusal: { serving: 20 }, probes: 0, active: 0 })
  expect(result.notes).toContain('stopped-at-refusals')
  expect(hits.length).toBeLessThan(60)
})

test('requests that another host had not yet answered are not counted as served', async () => {
  const { port, hits } = await serve((_, response) => {
    if (hits.length <= 10) response.write('a')
    else if (hits.length > 30) response.writeHead(503).end()
  })
  const input = { operator: ['shop.test'], connections: 1000, strategy: 'slow', rampSeconds: 10 }
  expect(await runPeak(`http://shop.test:${port}/`, input)).toMatchObject({ firstRefusal: { serving: 10 } })
})

test('a host that this machine redirects to is spared the inquiry', async () => {
  const named = await serve((_, response) =>
    named.hits.length > 18 ? response.writeHead(503).end() : setTimeout(() => response.end('a'), 100),
  )
  const location = `http://shop.test:${named.port}/`
  const { origin } = await serve((_, response) => response.writeHead(302, { location }).end())
  expect(await runPeak(`${origin}/`, { operator: ['shop.test'] })).toMatchObject({ doubt: 'spared', probes: 0 })
  expect(named.hits).toHaveLength(20)
})

test('Cancel ends the inquiry at once, with no figure', async () => {
  const { origin, server } = await serve((_, response) => response.write('a'))
  server.maxConnections = 5
  const cancel = new AbortController()
  const session = new Session({ signal: cancel.signal, network: {}, isFree: () => false })
  const experiment = setUp(session, schema.parse({ connections: 20, holdSeconds: 0.3 }), `${origin}/`)
  const running = experiment.run()
  await expect.poll(() => experiment.data(false).verdict, { timeout: 20_000 }).toBe('inquiring')
  cancel.abort()
  const { probes } = experiment.data(false)
  await running
  expect(experiment.data(true)).toMatchObject({ verdict: 'unknown', doubt: 'cancelled', limit: null, probes })
})

test('a proxy never takes the load', async () => {
  const [proxy, target] = [await serve(), await serve()]
  const result = await runPeak(`${target.origin}/`, {}, [], { http_proxy: proxy.origin })
  expect([result.accepted, proxy.counts.connections]).toEqual([20, 0])
})

test('localhost is only ever this machine', async () => {
  const { lookup } = peakNetwork(async () => [{ address: '192.0.2.1', family: 4 }])
  await expect(lookup!('localhost')).rejects.toMatchObject({ code: 'ENOTFOUND' })
})
