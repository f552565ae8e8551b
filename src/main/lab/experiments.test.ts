import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { experimentNames } from '#shared/lab/experiments.ts'
import { wordFinding } from '#shared/lab/findings.ts'
import { exportTable, resultTable } from '#shared/lab/result-tables.ts'
import { threadPath } from '#test-support/built.ts'
import { makeCertificates } from '#test-support/certificates.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { after, codesOf, listOf, measure } from './test-support/measure.ts'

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

test('static assignment leaves a worker idle where dynamic assignment does not', async () => {
  const { urls } = await serve((request, response) => after(/[1357]/.test(request.url!) ? 300 : 0)(request, response))
  const { rows, summary } = await measure('parallel', { list: listOf(urls(8)), workers: 2 })
  const [fixed, free] = rows
  expect(fixed.workers.map(({ downloads }) => downloads)).toEqual([4, 4])
  expect(fixed.workers[1].spans.at(-1)[1]).toBeLessThan(fixed.seconds / 2)
  expect(free).toMatchObject({ downloads: 8, bytes: 8000, complete: true })
  expect(free.idleFraction).toBeLessThan(fixed.idleFraction)
  expect(codesOf(summary)).toContain('parallel-dynamic-wins')
})

test('round robin piles up on a slow host, fewest connections spreads evenly, and weighting favours the fast', async () => {
  const servers = [await serve(after(200)), await serve(after(10))]
  const list = listOf(servers.map(({ origin }) => origin))
  const { rows } = await measure('schedule', { list, workers: 8, seconds: 0.8, operator: ['127.0.0.1'] })
  const [roundRobin, fewest, weighted] = rows.map(({ points }) => points.at(-1))
  expect(roundRobin.load[0]).toBeGreaterThan(4)
  expect(fewest).toMatchObject({ load: [4, 4], cmin: 4, cmean: 4, cmax: 4 })
  expect(weighted.load[1]).toBeGreaterThan(4)
})

test.each(['sweep', 'schedule', 'monitor'])('%s gives up a link that never works', async (name) => {
  const { origin, hits } = await serve((_, response) => response.writeHead(404).end())
  const input = { url: origin, list: listOf([origin]), seconds: 600, stepSeconds: 600, intervalSeconds: 0.01 }
  const result = await measure(name, { ...input, schedulers: ['weighted'] })
  expect(codesOf(result.summary)).toEqual(['nothing-measured'])
  expect(hits.length).toBeLessThan(12)
})

test('a body without end is cut at the time limit', async () => {
  const { origin } = await serve((_, response) => response.write('a'))
  const result = await measure('survey', { list: listOf([origin]), maxSeconds: 0.3 })
  expect(codesOf(result.notes)).toContain('time-limit')
})

test.each(experimentNames)('%s returns what it has on Cancel, worded in both languages', async (name) => {
  const { origin, urls } = await serve(after(20))
  const input = {
    url: origin,
    list: listOf(urls(5000)),
    buffers: Array(12).fill(512),
    stepSeconds: 0.1,
    strategy: 'slow',
  }
  const job = runHere(await loadJob(`lab.${name}`), input, {
    threadPath,
    onProgress: ({ downloads }) => downloads > 0 && job.cancel(),
  })
  const { result, cancelled } = await job.outcome
  expect(cancelled).toBe(true)
  expect(result.downloads).toBeGreaterThan(0)
  expect(codesOf(result.notes)).toContain('cancelled')
  const kept = JSON.parse(JSON.stringify(result))
  for (const language of ['en', 'fr'] as const) {
    const sentences = [...kept.summary, ...kept.notes].map((finding) => wordFinding(finding, language))
    const cells = [resultTable(name, kept, language).rows, exportTable(name, kept, language).rows]
    expect(String([sentences, cells])).not.toMatch(/[{}]|NaN|Infinity|undefined/)
  }
})
