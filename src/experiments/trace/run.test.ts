import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { after, columnOf, errorPage, measure, valuesOf } from '#main/lab/test-support/measure.ts'
import { makeCertificates } from '#test-support/certificates.ts'
import { scratchFolder } from '#test-support/folders.ts'

test('a trace has every phase of a secure download, and smaller buffers take more reads', async () => {
  const { root, certificate, key } = makeCertificates(scratchFolder())
  const { port } = await serve(after(20, 200_000), { tls: { cert: readFileSync(certificate), key: readFileSync(key) } })
  const { rows } = await measure('trace', { url: `https://localhost:${port}/`, caFile: root, buffers: [1024, 65_536] })
  for (const { phases, seconds, points } of rows) {
    expect(phases.map(({ name }) => name)).toEqual(['dns', 'connect', 'tls', 'firstByte', 'transfer'])
    expect(phases.reduce((sum, phase) => sum + phase.seconds, 0)).toBeCloseTo(seconds, 6)
    expect(points.at(-1).bytes).toBe(200_000)
  }
  expect(rows[0].reads).toBeGreaterThanOrEqual(200_000 / 1024)
  expect(rows[1].reads).toBeLessThan(50)
})

test('a trace of the testbed shows every phase too, with the host’s latency in its handshake', async () => {
  const profile = { preset: 'steady', hosts: [{ latencyMs: 100 }] }
  const { phases } = (await measure('trace', { profile, buffers: [65_536] })).rows[0]
  expect(phases.map(({ name }) => name)).toEqual(['dns', 'connect', 'tls', 'firstByte', 'transfer'])
  expect(phases[1].seconds + phases[2].seconds).toBeGreaterThan(0.095)
})

describe('a trace', () => {
  test('gives one first byte, in its summary and in its table, after redirects too', async () => {
    const { origin } = await serve(async (request, response) => {
      await sleep(50)
      response.writeHead(request.url === '/moved' ? 302 : 200, { location: '/a' }).end('12345')
    })
    const result = await measure('trace', { url: `${origin}/moved`, buffers: [4096] })
    const { wait, phase, share } = valuesOf(result, 'trace-longest')
    expect(columnOf('trace', result, 'First byte')).toEqual([wait])
    expect([phase, share]).toEqual([
      'firstByte',
      columnOf('trace', result, 'Wait for the server')[0] / result.rows[0].seconds,
    ])
  })

  test('gives no size or throughput for an error page', async () => {
    const result = await measure('trace', { url: (await serve(errorPage)).origin })
    expect(result.rows).toMatchObject([{ bytes: 0, bitsPerSecond: 0, complete: false }])
    expect(result.errorPageBytes).toBeGreaterThan(65_000)
    expect(columnOf('trace', result, 'Throughput')).toEqual([null])
  })

  test('draws the bytes that travelled, when a body is compressed', async () => {
    const body = gzipSync(Buffer.alloc(1_000_000))
    const { origin } = await serve((_, response) => response.setHeader('content-encoding', 'gzip').end(body))
    const [row] = (await measure('trace', { url: origin, buffers: [4096] })).rows
    expect([row.bytes, row.points.at(-1).bytes]).toEqual([body.length, body.length])
  })
})
