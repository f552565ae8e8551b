import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { Session } from '#main/lab/session/session.ts'
import { after, codesOf, errorOf, listOf, measure, textOf, valuesOf } from '#main/lab/test-support/measure.ts'
import { driftAt } from '#shared/lab/testbed.ts'

test('a survey keeps the list’s order, names each failure, reports bad lines and hides passwords', async () => {
  const { origin } = await serve((request, response) => {
    if (request.url === '/moved') response.writeHead(302, { location: '/a' }).end()
    else response.writeHead(request.url === '/gone' ? 404 : 200).end('12345')
  })
  const links = [
    `${origin}/moved`,
    'ftp://example.test/a',
    `${origin}/gone`,
    `${origin.replace('//', '//me:secret@')}/a`,
  ]
  const result = await measure('survey', { list: listOf(links), workers: 4 })
  expect(result.rows).toMatchObject([
    { url: links[0], bytes: 5 },
    { url: links[2], bitsPerSecond: null, problem: { code: 'http-not-found' } },
    { url: `${origin}/a`, bytes: 5 },
  ])
  expect(result.servers).toMatchObject([{ downloads: 2, bytes: 10 }])
  expect(result.badLines).toMatchObject([{ line: 2 }])
  expect(JSON.stringify(result)).not.toContain('secret')
})

describe('a survey', () => {
  test('does not rank equal servers by the size of their files', async () => {
    const servers = [await serve(after(30, 10)), await serve(after(30, 100_000))]
    const result = await measure('survey', { list: listOf(servers.map(({ origin }) => origin)) })
    expect(valuesOf(result, 'survey-servers-unlike')).toMatchObject({ slowSize: 10, fastSize: 100_000 })
    expect(textOf('survey', result)).not.toContain('times as fast')
  })

  test('does not rank servers while the processor is the limit', async () => {
    const servers = [await serve(after(10)), await serve(after(200))]
    const busy = vi.spyOn(Session.prototype, 'isCpuBound', 'get').mockReturnValue(true)
    onTestFinished(() => busy.mockRestore())
    const result = await measure('survey', { list: listOf(servers.map(({ origin }) => origin)) })
    expect(codesOf(result.summary)).toEqual(['survey-total', 'survey-cpu'])
  })

  test('credits a file to the server that sent it, and says nothing of sizes that are alike', async () => {
    const store = await serve((request, response) => response.end(Buffer.alloc(1000 + store.hits.length)))
    const front = await serve((request, response) => response.writeHead(302, { location: store.origin }).end())
    const result = await measure('survey', { list: listOf(front.urls(6)) })
    expect(result.servers).toMatchObject([{ host: `127.0.0.1:${store.port}`, downloads: 6 }])
    expect(codesOf(result.summary)).toEqual(['survey-total', 'survey-size-unknown'])
  })

  test('compares nothing when a link is still hanging at the time limit', async () => {
    const servers = [await serve(), await serve(after(20, 2000)), await serve(() => {})]
    const result = await measure('survey', { list: listOf(servers.map(({ origin }) => origin)), maxSeconds: 0.8 })
    expect(codesOf(result.summary)).toEqual(['survey-total', 'survey-cut-short'])
  })

  test('gives the testbed’s true values with their drift', async () => {
    const host = { latencyMs: 200, megabitsPerSecond: 8, smallestBytes: 200_000, largestBytes: 200_000 }
    const { servers, truth } = await measure('survey', { profile: { preset: 'steady', drift: 0.5, hosts: [host] } })
    const drift = driftAt(truth, 0, 0.5)
    expect(drift).toBeGreaterThan(1.3)
    expect(errorOf(servers[0].trueFirstByteSeconds, 0.2 / drift)).toBeLessThan(0.05)
    expect(errorOf(servers[0].trueBitsPerSecond, 4e6 * drift)).toBeLessThan(0.05)
  })
})
