import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { makeCertificates } from '#test-support/certificates.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { isPrivateAddress } from './network/addresses.ts'
import { findProxy } from './network/proxy.ts'
import { fetchAll } from './test-support/fetch-all.ts'
import { type Handler, picture, serve } from './test-support/servers.ts'

const bare = { retries: 'off', isPolite: () => false } as const
const loopback = async () => [{ address: '127.0.0.1', family: 4 }]
const read = (path: string) => readFileSync(path, 'utf8')

async function serveRaw(answer: (socket: Socket, request: string) => unknown) {
  const server = createServer((socket) => {
    socket.setNoDelay().on('error', () => {})
    socket.on('data', (request) => answer(socket, String(request)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

function secure() {
  const files = makeCertificates(scratchFolder())
  const key = read(files.key)
  return { files, whole: { key, cert: read(files.certificate) }, broken: { key, cert: read(files.leaf) } }
}

describe('the shared read buffer', () => {
  it.each([false, true])('delivers every byte of simultaneous downloads (TLS: %s)', async (isSecure) => {
    const { files, whole } = secure()
    const bodies = [0, 1, 999, 16_384, 65_537, 300_000, 2_000_000].flatMap((size) => [
      randomBytes(size),
      randomBytes(size),
    ])
    const { origin } = await serve(
      ({ url }, response) => {
        const index = Number(url!.slice(1))
        if (index % 2) response.write(bodies[index].subarray(0, 500))
        response.end(bodies[index].subarray(index % 2 ? 500 : 0))
      },
      { tls: isSecure ? whole : undefined },
    )
    for (const readBufferBytes of [1024, undefined]) {
      const network = { readBufferBytes, extraAuthorities: [read(files.root)] }
      const results = await fetchAll(
        bodies.map((_, index) => `${origin}/${index}`),
        { ...bare, scheduler: 'round-robin', perHost: 8, network },
      )
      expect(results.map(({ body }, index) => body!.equals(bodies[index]))).not.toContain(false)
    }
  })

  it.each([1000, 4096])('of %i bytes bounds every read, and each is counted', async (readBufferBytes) => {
    const { urls } = await serve((_, response) => response.end(Buffer.alloc(100_000, '\r\n')))
    const reads: number[] = []
    await fetchAll(urls(1), { ...bare, network: { readBufferBytes }, onBytes: (_, count) => reads.push(count) })
    expect([Math.max(...reads), reads.reduce((sum, count) => sum + count)]).toEqual([readBufferBytes, 100_000])
    expect(reads.length).toBeLessThan(100_000 / readBufferBytes + 5)
  })

  it('keeps headers whole wherever reads cut them', async () => {
    const origin = await serveRaw((socket, request) => {
      const name = request.split(' ')[1].slice(1)
      socket.write(`HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n`)
      socket.write(`HTTP/1.1 200 OK\r\nX-Name: ${name}\r\nContent-Length: ${name.length}\r\n\r\n${name}`)
    })
    const names = fc.array(fc.stringMatching(/^[a-z]{1,60}$/), { minLength: 2, maxLength: 8 })
    const property = fc.property(names, fc.integer({ min: 1, max: 90 }), async (names, readBufferBytes) => {
      const results = await fetchAll(
        names.map((name) => `${origin}/${name}`),
        { ...bare, network: { readBufferBytes } },
      )
      expect(results.map(({ head, body }) => [head?.headers['x-name'], String(body)])).toEqual(
        names.map((name) => [name, name]),
      )
    })
    await fc.assert(property, { numRuns: 25 })
  })
})

describe('a body', () => {
  it('is whole when the server closes while the reader is held back', async () => {
    const body = randomBytes(400_000)
    const origin = await serveRaw((socket) => {
      socket.write('HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n')
      socket.end(body)
    })
    const [result] = await fetchAll([`${origin}/a`], { ...bare, network: { maxBitsPerSecond: 8e6 } })
    expect(result.body!.equals(body)).toBe(true)
    expect(result.timings.end - result.timings.start).toBeGreaterThan(300)
  })

  it.each([
    ['HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\nabc', 'connection-reset'],
    ['HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 10\r\n\r\nabc', 'connection-reset'],
    ['HTTP/1.1 200 OK\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n', 'connection-reset'],
    ['HTTP/1.1 206 Partial\r\nContent-Length: 3\r\n\r\nabc', 'http-status'],
    ['HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: 3\r\n\r\nabc', 'bad-encoding'],
    ['SSH-2.0-OpenSSH\r\n', 'bad-response'],
    ['', 'connection-reset'],
  ])('%j fails as %s', async (answer, cause) => {
    const origin = await serveRaw((socket) => socket.end(answer))
    expect(await fetchAll([`${origin}/a`], bare)).toMatchObject([{ status: 'failed', cause }])
  })

  it.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['zstd', zstdCompressSync],
    ['deflate', deflateSync],
    ['deflate', deflateRawSync],
    ['UTF-8', (body: Buffer) => body],
  ])('is decoded from %s', async (encoding, encode) => {
    const body = Buffer.concat([randomBytes(40_000), Buffer.alloc(600_000)])
    const encoded = encode(body)
    const { urls } = await serve((_, response) => response.setHeader('content-encoding', encoding).end(encoded))
    for (const result of await fetchAll(urls(3), { ...bare, perHost: 1, network: { readBufferBytes: 8192 } }))
      expect([result.body!.equals(body), result.bytes]).toEqual([true, encoded.length])
  })

  it('that never ends fails at its deadline, and silence at its timeout', async () => {
    const { origin } = await serve(({ url }, response) => {
      const drip = setInterval(() => url === '/drip' && response.write('x'), 20)
      response.on('close', () => clearInterval(drip))
    })
    expect(await fetchAll([`${origin}/drip`], { network: { deadlineSeconds: 0.3 } })).toMatchObject([
      { cause: 'deadline-passed', requests: 1 },
    ])
    expect(await fetchAll([`${origin}/mute`], { ...bare, network: { idleSeconds: 0.2 } })).toMatchObject([
      { cause: 'read-timeout' },
    ])
    expect(
      await fetchAll([`${(await serveRaw(() => {})).replace('http', 'https')}/a`], {
        ...bare,
        network: { connectSeconds: 0.2 },
      }),
    ).toMatchObject([{ cause: 'connect-timeout' }])
  })

  it('keeps small files to the bandwidth cap too', async () => {
    const { urls } = await serve()
    const start = performance.now()
    await fetchAll(urls(100), { network: { maxBitsPerSecond: 4e6 } })
    expect(performance.now() - start).toBeGreaterThan((100 * picture.length * 8) / 4e3 - 60)
  })
})

describe('connections', () => {
  it.each([
    [true, 1],
    [false, 5],
  ])('are real sockets, reported one by one (keep-alive: %s)', async (keepAlive, sockets) => {
    const { urls, counts } = await serve()
    const events = { dial: 0, open: 0, close: 0, fail: 0 }
    const results = await fetchAll(urls(5), {
      ...bare,
      workers: 1,
      network: { keepAlive, onSocket: (event) => events[event]++ },
    })
    await vi.waitFor(() => expect(events).toEqual({ dial: sockets, open: sockets, close: sockets, fail: 0 }))
    expect(counts.connections).toBe(sockets)
    const instants = Object.values(results[0].timings)
    expect(instants).toEqual(instants.toSorted((a, b) => a - b))
  })

  it('that the server dropped without a word are replaced', async () => {
    const origin = await serveRaw((socket) => socket.end('HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok'))
    const results = await fetchAll(new Array(20).fill(`${origin}/a`), { ...bare, workers: 1 })
    expect(results.map(({ body }) => String(body))).toEqual(new Array(20).fill('ok'))
  })
})

describe('DNS', () => {
  it('is shared, cached, bounded and retried, and is a cause of its own', async () => {
    const { port } = await serve()
    const asked: string[] = []
    let running = 0
    const lookup = async (name: string) => {
      const isDropped = ++running > 4 || (name === 'n0.test' && !asked.includes(name))
      asked.push(name)
      await sleep(10)
      running--
      if (isDropped || name === 'absent.test')
        throw Object.assign(new Error(), { code: isDropped ? 'EAI_AGAIN' : 'ENOTFOUND' })
      return loopback()
    }
    const urls = Array.from({ length: 500 }, (_, index) => `http://n${index % 5}.test:${port}/${index}.jpg`)
    const results = await fetchAll([...urls, `http://absent.test:${port}/a.jpg`], { workers: 64, network: { lookup } })
    expect(results.map(({ cause }) => cause)).toEqual([...urls.map(() => undefined), 'dns-not-found'])
    expect(asked).toHaveLength(5 + 1 + 2)
  })
})

describe('certificates', () => {
  it('with a missing link are named, not retried, and mended by an extra file', async () => {
    const { files, broken } = secure()
    const { urls, counts } = await serve(undefined, { tls: broken })
    const results = await fetchAll(urls(3), { network: { extraAuthorities: [read(files.root)] } })
    expect(results.map(({ cause }) => cause)).toEqual(new Array(3).fill('certificate-chain'))
    expect(counts.connections).toBe(1)
    const extraAuthorities = [read(files.root), read(files.intermediate)]
    expect(await fetchAll(urls(1), { network: { extraAuthorities } })).toMatchObject([{ status: 'saved' }])
  })

  it('are still checked for their name', async () => {
    const { files, whole } = secure()
    const { port } = await serve(undefined, { tls: whole })
    const network = { extraAuthorities: [read(files.root)], lookup: loopback }
    const results = await fetchAll([`https://a.test.example:${port}/a`, `https://other.example:${port}/a`], { network })
    expect(results.map(({ cause }) => cause)).toEqual([undefined, 'certificate-name'])
  })
})

describe('a proxy', () => {
  it('carries A, while B in no_proxy goes direct', async () => {
    const [proxy, a, b] = await Promise.all([serve(), serve(), serve()])
    const environment = {
      http_proxy: `http://me:p%40ss@127.0.0.1:${proxy.port}`,
      NO_PROXY: `x.test, 127.0.0.1:${b.port}`,
    }
    await fetchAll([...a.urls(1), ...b.urls(1)], { network: { environment } })
    expect([proxy.paths(), a.paths(), b.paths()]).toEqual([a.urls(1), [], ['/1.jpg']])
    expect(proxy.hits[0].headers).toMatchObject({
      host: `127.0.0.1:${a.port}`,
      'proxy-authorization': `Basic ${btoa('me:p@ss')}`,
    })
    expect(b.hits[0].headers['proxy-authorization']).toBeUndefined()
  })

  /** A proxy that lets only `a.test.example` through. */
  async function tunnelTo(handler?: Handler) {
    const { files, whole } = secure()
    const [proxy, site] = await Promise.all([serve(), serve(handler, { tls: whole })])
    proxy.server.on('connect', ({ url }, socket: Socket) => {
      socket.on('error', () => {})
      if (url !== `a.test.example:${site.port}`) return socket.end('HTTP/1.1 407 No\r\n\r\n')
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(connect(site.port, '127.0.0.1').on('error', () => {})).pipe(socket)
    })
    const network = {
      systemProxy: async () => `PROXY 127.0.0.1:${proxy.port}`,
      extraAuthorities: [read(files.root)],
      lookup: loopback,
    }
    return { network, urls: ['a', 'b'].map((name) => `https://${name}.test.example:${site.port}/a`) }
  }

  it('keeps a tunnelled body to the bandwidth cap, and whole', async () => {
    const body = randomBytes(500_000)
    const { network, urls } = await tunnelTo((_, response) => response.setHeader('connection', 'close').end(body))
    const [result] = await fetchAll([urls[0]], { ...bare, network: { ...network, maxBitsPerSecond: 8e6 } })
    expect(result.body!.equals(body)).toBe(true)
    expect(result.timings.end - result.timings.firstByte).toBeGreaterThan(300)
  })

  it('tunnels TLS, and is named when it refuses', async () => {
    const { network, urls } = await tunnelTo()
    const [good, bad] = await fetchAll(urls, { retries: 0, network })
    expect(good.body!.equals(picture)).toBe(true)
    expect(bad.problem).toMatchObject({ code: 'proxy-failed', values: { detail: 'HTTP 407' } })
  })

  it.each([
    ['http://a.example.org', 'example.org', true],
    ['http://example.org', '.example.org', true],
    ['http://badexample.org', 'example.org', false],
    ['http://example.org:81', 'example.org:80', false],
    ['http://10.1.2.3', '10.0.0.0/8', true],
    ['http://10.1.2.3', '10.0.0.0/99', false],
    ['http://[::1]', '::1', true],
    ['http://example.org', '*', true],
  ])('for %s with no_proxy=%s is bypassed: %s', async (url, no_proxy, isDirect) => {
    const proxy = await findProxy(new URL(url), { environment: { http_proxy: 'proxy:3128', no_proxy } })
    expect(proxy?.origin).toBe(isDirect ? undefined : 'http://proxy:3128')
  })

  it('of the system is not used for loopback', async () => {
    const settings = { environment: {}, systemProxy: async () => 'SOCKS5 s:1; PROXY p:2; DIRECT' }
    expect(await findProxy(new URL('http://localhost:8/'), settings)).toBeUndefined()
    expect((await findProxy(new URL('http://example.org/'), settings))?.host).toBe('p:2')
  })
})

it('tells private addresses from public ones, however they are written', () => {
  const inside = '127.0.0.1 0.0.0.0 10.1.1.1 172.31.0.1 192.168.1.1 169.254.1.1 100.64.0.1 ::1 :: fd00::1 fe80::1'
  const disguised = '::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1'
  expect(`${inside} ${disguised}`.split(' ').filter((address) => !isPrivateAddress(address))).toEqual([])
  expect(['203.0.113.5', '172.32.0.1', '2001:db8::1', '64:ff9b::cb00:7105'].filter(isPrivateAddress)).toEqual([])
})
