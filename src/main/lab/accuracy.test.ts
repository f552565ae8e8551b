// Each truth is what the server itself recorded, so a busy machine moves both figures alike.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksNginx, startNginx } from '#test-support/nginx.ts'
import { errorOf, listOf, measure } from './test-support/measure.ts'
import { testFarm } from './testbed/test-support/farm.ts'

test('survey, trace and monitor give the times and rates of a known server within 3%', async () => {
  const truths = new Map()
  const { origin } = await serve(async (request, response) => {
    const start = performance.now()
    await sleep(1500)
    response.write(Buffer.alloc(100_000))
    const firstByte = performance.now()
    await sleep(1500)
    response.end(Buffer.alloc(200_000))
    truths.set(request.url, { wait: (firstByte - start) / 1000, seconds: (performance.now() - start) / 1000 })
  })
  const [survey, monitor, trace] = await Promise.all([
    measure('survey', { list: listOf([`${origin}/survey`]) }),
    sleep(200).then(() => measure('monitor', { url: `${origin}/monitor`, seconds: 4.4, intervalSeconds: 60 })),
    sleep(400).then(() => measure('trace', { url: `${origin}/trace`, buffers: [4096] })),
  ])
  const { responseSeconds, firstByteSeconds, bitsPerSecond } = monitor.spread
  const measured = {
    '/survey': survey.rows[0],
    '/trace': { ...trace.rows[0], firstByteSeconds: trace.rows[0].phases.at(-1).startSeconds },
    '/monitor': {
      seconds: responseSeconds.p50,
      firstByteSeconds: firstByteSeconds.p50,
      bitsPerSecond: bitsPerSecond.p50,
    },
  }
  for (const [path, row] of Object.entries(measured)) {
    const { wait, seconds } = truths.get(path)
    expect(errorOf(row.seconds, seconds), path).toBeLessThan(0.03)
    expect(errorOf(row.firstByteSeconds, wait), path).toBeLessThan(0.03)
    expect(errorOf(row.bitsPerSecond, (300_000 * 8) / seconds), path).toBeLessThan(0.03)
  }
})

test('a sweep finds the testbed’s shared link within 3%, and its knee', async () => {
  const hosts = [{ latencyMs: 0, megabitsPerSecond: 8, smallestBytes: 300_000, largestBytes: 500_000 }]
  const { urls } = await testFarm({ preset: 'steady', link: 16, hosts })
  const { rows, knee } = await measure('sweep', { list: listOf(urls), workers: [1, 3, 6], stepSeconds: 2.5 })
  expect(errorOf(rows[2].bitsPerSecond, 16e6)).toBeLessThan(0.03)
  expect(rows[2].responseSeconds).toBeGreaterThan(2 * rows[0].responseSeconds)
  expect(knee).toBe(3)
})

describe.skipIf(lacksNginx)('against nginx', () => {
  async function nginxWith(server) {
    const root = scratchFolder()
    writeFileSync(join(root, 'a.jpg'), Buffer.alloc(700_000))
    const log = join(root, 'times.log')
    const http = `log_format times '$uri $request_time'; limit_conn_zone $binary_remote_addr zone=clients:1m;`
    const nginx = await startNginx({ root, http, server: `access_log ${log} times; ${server}` })
    onTestFinished(nginx.stop)
    const loggedSeconds = () => Number(/a\.jpg (.*)/.exec(readFileSync(log, 'utf8'))![1])
    return { url: `${nginx.origins[0]}/a.jpg`, loggedSeconds }
  }

  test('the time and rate under limit_rate are within 3%', async () => {
    const { url, loggedSeconds } = await nginxWith('limit_rate 200000;')
    const [row] = (await measure('survey', { list: listOf([url]) })).rows
    const seconds = await vi.waitFor(loggedSeconds)
    expect(seconds).toBeGreaterThan(2)
    expect(errorOf(row.seconds, seconds)).toBeLessThan(0.03)
    expect(errorOf(row.bitsPerSecond, (700_000 * 8) / seconds)).toBeLessThan(0.03)
  })

  test.each(['burst', 'slow', 'incremental'])('the %s ramp finds limit_conn within 5%', async (strategy) => {
    const { url } = await nginxWith('limit_rate 10000; limit_conn clients 100;')
    const result = await measure('peak', { url, strategy, connections: 160, rampSeconds: 0.5, holdSeconds: 1 })
    expect(errorOf(result.limit, 100)).toBeLessThan(0.05)
    expect(result).toMatchObject({ opened: 160, closed: 160, accepted: 100, errorsByCause: { rejected: 60 } })
    expect(result.ban).toBeUndefined()
  })
})
