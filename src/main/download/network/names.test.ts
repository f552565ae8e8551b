import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { fetchAll } from '../test-support/fetch-all.ts'
import { serve } from '../test-support/servers.ts'
import { type Lookup, NameService } from './name-service.ts'
import { Resolver } from './resolver.ts'

const at = (address: string) => [{ address, family: 4 }]
const never = () => new Promise<never>(() => {})
const absent = () => Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' }))

/** Gives 127.0.0.1 for names under `.test`, after a delay, and knows no others. It ignores those that start with `dead`. */
async function serveDns(milliseconds = 0) {
  const socket = createSocket('udp4')
  const asked: string[] = []
  const counts = { open: 0, mostOpen: 0 }
  let isOpen = true
  socket.on('message', async (query, { port, address }) => {
    const labels = []
    let end = 12
    for (; query[end] > 0; end += query[end] + 1) labels.push(query.toString('latin1', end + 1, end + 1 + query[end]))
    const name = labels.join('.').toLowerCase()
    const isAddress = query.readUInt16BE(end + 1) === 1
    asked.push(name)
    if (name.startsWith('dead')) return
    counts.mostOpen = Math.max(counts.mostOpen, (counts.open += Number(isAddress)))
    await sleep(milliseconds)
    counts.open -= Number(isAddress)
    const isKnown = name.endsWith('.test')
    const record = isKnown && isAddress ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, 127, 0, 0, 1] : []
    const header = [query[0], query[1], 0x81, isKnown ? 0x80 : 0x83, 0, 1, 0, Number(record.length > 0), 0, 0, 0, 0]
    if (isOpen) socket.send(Buffer.from([...header, ...query.subarray(12, end + 5), ...record]), port, address)
  })
  await once(socket.bind(0, '127.0.0.1'), 'listening')
  const server = `127.0.0.1:${socket.address().port}`
  const stop = () => void (isOpen && ((isOpen = false), socket.close()))
  onTestFinished(stop)
  const lookupWith = (system: Lookup, hostsFile = '') =>
    new NameService({ servers: () => [server], system, hostsFile }).lookup
  return { asked, counts, stop, lookupWith }
}

describe('names', () => {
  it('are looked up many at once, and not two by two', async () => {
    const { counts, lookupWith } = await serveDns(100)
    const system = vi.fn(() => sleep(100, at('127.0.0.1')))
    const resolver = new Resolver(lookupWith(system))
    const answers = await Promise.all(Array.from({ length: 1000 }, (_, index) => resolver.resolve(`n${index}.test`)))
    expect(answers).toEqual(new Array(1000).fill(at('127.0.0.1')))
    expect(counts.mostOpen).toBeGreaterThan(30)
    expect(system.mock.calls.length).toBeLessThan(500)
  })

  it('that are dead hold up no other, take no worker, never reach the system, and end with the crawl', async () => {
    const { lookupWith } = await serveDns()
    const { port } = await serve()
    const system = vi.fn<Lookup>(absent)
    const stop = new AbortController()
    const ended: string[] = []
    const names = [...Array.from({ length: 12 }, (_, index) => `dead${index}`), 'a', 'b']
    await fetchAll(
      names.map((name) => `http://${name}.test:${port}/1.jpg`),
      {
        workers: 4,
        scheduler: 'round-robin',
        signal: stop.signal,
        network: { lookup: lookupWith(system) },
        onResult: (_, { status }) => ended.push(status) === 2 && stop.abort(),
      },
    )
    expect(ended).toEqual(['saved', 'saved'])
    expect(system.mock.calls.map(([name]) => name).sort()).toEqual(['a.test', 'b.test'])
  })

  it('that are slow to resolve do not raise the number of downloads at once', async () => {
    const { port, counts } = await serve((_, response) => setTimeout(() => response.end('file'), 150))
    const urls = Array.from({ length: 8 }, (_, index) => `http://n${index}.test:${port}/1`)
    const lookup = () => sleep(600, at('127.0.0.1'))
    const results = await fetchAll(urls, { workers: 2, network: { lookup } })
    expect([results.filter(({ cause }) => cause), counts.mostOpen]).toEqual([[], 2])
  })

  it('have a time limit, and are dropped on closing', async () => {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const signals: AbortSignal[] = []
    const resolver = new Resolver((_, signal) => (signals.push(signal!), never()))
    const late = expect(resolver.resolve('a.test')).rejects.toThrow('dns-failed')
    await vi.advanceTimersByTimeAsync(10_000)
    await late
    const dropped = expect(resolver.resolve('b.test')).rejects.toThrow('dns-failed')
    resolver.close()
    await dropped
    expect([signals.map(({ aborted }) => aborted), vi.getTimerCount()]).toEqual([[true, true], 0])
  })

  it('of this machine, its network and its VPN are the system’s to answer', async () => {
    const { asked, lookupWith } = await serveDns()
    const hostsFile = join(scratchFolder(), 'hosts')
    writeFileSync(hostsFile, '# other.test\r\n10.0.0.7\tPinned.test alias.test # note\r\n')
    const lookup = lookupWith(async () => at('10.0.0.7'), hostsFile)
    for (const name of ['localhost', 'app.localhost', 'printer.local', 'intranet', 'pinned.test', 'alias.test.'])
      expect(await lookup(name)).toEqual(at('10.0.0.7'))
    expect(asked).toEqual([])
    // The first is unknown to the DNS server, and the second has another address inside the VPN.
    for (const name of ['wiki.corp', 'other.test']) expect(await lookup(name)).toEqual(at('10.0.0.7'))
    expect(new Set(asked)).toEqual(new Set(['wiki.corp', 'other.test']))
  })

  it('resolve when the system is stuck, and when only the system may ask', async () => {
    const { lookupWith, stop } = await serveDns()
    expect(await lookupWith(never)('a.test')).toEqual(at('127.0.0.1'))
    stop()
    expect(await lookupWith(async () => at('10.0.0.7'))('a.test')).toEqual(at('10.0.0.7'))
  })

  it('are not taken for absent on the word of a system that has lost its line', async () => {
    const { lookupWith, stop } = await serveDns()
    const resolver = new Resolver(lookupWith(absent))
    expect(await resolver.resolve('a.test')).toEqual(at('127.0.0.1'))
    stop()
    await expect(resolver.resolve('b.test')).rejects.toThrow('dns-failed')
    await expect(new Resolver(lookupWith(absent)).resolve('b.test')).rejects.toThrow('dns-not-found')
  })

  it('that lead to a private address are still kept from a public site’s links', async () => {
    const { lookupWith } = await serveDns()
    const { port, counts } = await serve()
    const tasks = [{ url: `http://a.test:${port}/1.jpg`, publicOnly: true }, `http://a.example:${port}/1.jpg`]
    const results = await fetchAll(tasks, { network: { lookup: lookupWith(absent) } })
    expect([results.map(({ cause }) => cause), counts.connections]).toEqual([['private-address', 'dns-not-found'], 0])
  })
})
