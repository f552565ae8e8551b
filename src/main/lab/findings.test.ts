import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { wordFinding } from '#shared/lab/findings.ts'
import { exportTable, resultTable } from '#shared/lab/result-tables.ts'
import { driftAt } from '#shared/lab/testbed.ts'
import { threadPath } from '#test-support/built.ts'
import { Session } from './session/session.ts'
import { after, codesOf, errorOf, listOf, measure } from './test-support/measure.ts'

const operator = ['127.0.0.1']
const errorPage = (_, response) => response.writeHead(404).end(Buffer.alloc(200_000))
const valuesOf = ({ summary }, code: string) => summary.find((finding) => finding.code === code)?.values
const textOf = ({ summary }) => summary.map((finding) => wordFinding(finding, 'en')).join(' ')

function columnOf({ columns, rows }, title: string) {
  const index = columns.findIndex((column) => column.title === title)
  return rows.map((row) => row[index])
}

/** Serves that many requests at once, and answers the others with 503. */
function limitedTo(limit: number, milliseconds: number) {
  let serving = 0
  return async (request, response) => {
    if (serving >= limit) return void setTimeout(() => response.writeHead(503).end(), milliseconds)
    serving++
    await after(milliseconds, 50_000)(request, response)
    serving--
  }
}

async function cancelled(name: string, input: object, when) {
  const job = runHere(await loadJob(`lab.${name}`), input, {
    threadPath,
    onProgress: (progress) => when(progress) && job.cancel(),
  })
  return (await job.outcome).result
}

describe('a trace', () => {
  test('gives one first byte, in its summary and in its table, after redirects too', async () => {
    const { origin } = await serve(async (request, response) => {
      await sleep(50)
      response.writeHead(request.url === '/moved' ? 302 : 200, { location: '/a' }).end('12345')
    })
    const result = await measure('trace', { url: `${origin}/moved`, buffers: [4096] })
    const { wait, phase, share } = valuesOf(result, 'trace-longest')
    const table = resultTable('trace', result, 'en')
    expect(columnOf(table, 'First byte')).toEqual([wait])
    expect([phase, share]).toEqual(['firstByte', columnOf(table, 'Wait for the server')[0] / result.rows[0].seconds])
  })

  test('gives no size or throughput for an error page', async () => {
    const result = await measure('trace', { url: (await serve(errorPage)).origin })
    expect(result.rows).toMatchObject([{ bytes: 0, bitsPerSecond: 0, complete: false }])
    expect(result.errorPageBytes).toBeGreaterThan(65_000)
    expect(columnOf(resultTable('trace', result, 'en'), 'Throughput')).toEqual([null])
  })

  test('draws the bytes that travelled, when a body is compressed', async () => {
    const body = gzipSync(Buffer.alloc(1_000_000))
    const { origin } = await serve((_, response) => response.setHeader('content-encoding', 'gzip').end(body))
    const [row] = (await measure('trace', { url: origin, buffers: [4096] })).rows
    expect([row.bytes, row.points.at(-1).bytes]).toEqual([body.length, body.length])
  })
})

describe('a monitor', () => {
  const quick = { seconds: 1.8, intervalSeconds: 0.01, operator }

  test('shows the unfinished download and the gap, when the server hangs', async () => {
    const { origin, hits } = await serve((_, response) => (hits.length > 12 ? response.write('ab') : response.end('a')))
    const result = await measure('monitor', { url: origin, ...quick })
    expect(codesOf(result.summary).slice(0, 2)).toEqual(['monitor-gap', 'monitor-unfinished'])
    expect(textOf(result)).not.toContain('steady')
    const { startSeconds, seconds, bytes } = result.unfinished
    expect(Math.abs(startSeconds - (hits[12].at - hits[0].at) / 1000)).toBeLessThan(0.3)
    expect([bytes, result.downloads]).toEqual([2, 12])
    expect(result.gaps).toEqual([{ from: startSeconds, to: expect.closeTo(startSeconds + seconds), failures: 0 }])
    expect(columnOf(exportTable('monitor', result, 'en'), 'Gap').at(-1)).toBeCloseTo(seconds)
  })

  test('counts failures in its summary, and takes a cut connection for no refusal', async () => {
    const { origin, hits } = await serve((request, response) => {
      if (hits.length === 3) request.socket.destroy()
      else response.writeHead([4, 5].includes(hits.length) ? 503 : 200).end('a')
    })
    const result = await measure('monitor', { url: origin, ...quick, seconds: 0.8 })
    expect(valuesOf(result, 'losses')).toMatchObject({ count: 3, failed: 1, refused: 2 })
    expect(result.gaps).toMatchObject([{ failures: 3 }])
    expect(textOf(result)).not.toContain('steady')
  })

  test('does not call one download steady', async () => {
    const result = await measure('monitor', { url: (await serve()).origin, seconds: 0.5, intervalSeconds: 60 })
    expect(codesOf(result.summary)).toEqual(['monitor-few'])
  })
})

test('a trace and a monitor say that a file changes in size, and compare no rates', async () => {
  const { origin, hits } = await serve((_, response) => response.end(Buffer.alloc(hits.length % 2 ? 100 : 50_000)))
  const trace = await measure('trace', { url: origin, buffers: [1024, 4096], operator })
  const monitor = await measure('monitor', { url: origin, seconds: 0.6, intervalSeconds: 0.01, operator })
  for (const result of [trace, monitor]) {
    expect(valuesOf(result, 'size-varies')).toEqual({ smallest: 100, largest: 50_000 })
    expect(textOf(result)).not.toMatch(/A buffer of|Throughput (varies|is)/)
  }
})

test('a sweep and a schedule name a host that holds workers and never answers', async () => {
  const [good, silent] = [await serve(after(20)), await serve(() => {})]
  const list = listOf([good.origin, silent.origin])
  const results = await Promise.all([
    measure('sweep', { list, workers: [2], stepSeconds: 0.6 }),
    measure('schedule', { list, workers: 2, seconds: 1.5, schedulers: ['fewest-connections'] }),
  ])
  for (const { notes } of results)
    expect(notes).toContainEqual({ code: 'silent-hosts', values: { count: 1, host: `127.0.0.1:${silent.port}` } })
})

describe('a survey', () => {
  test('does not rank equal servers by the size of their files', async () => {
    const servers = [await serve(after(30, 10)), await serve(after(30, 100_000))]
    const result = await measure('survey', { list: listOf(servers.map(({ origin }) => origin)) })
    expect(valuesOf(result, 'survey-servers-unlike')).toMatchObject({ slowSize: 10, fastSize: 100_000 })
    expect(textOf(result)).not.toContain('times as fast')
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

describe('a parallel run', () => {
  test('counts error pages apart', async () => {
    const { urls } = await serve((request, response) =>
      (/[13]/.test(request.url!.slice(1)) ? errorPage : after(0))(request, response),
    )
    const result = await measure('parallel', { list: listOf(urls(4)), workers: 2 })
    for (const row of result.rows) {
      expect(row).toMatchObject({ downloads: 2, errors: 2, bytes: 2000, bitsPerSecond: 16_000 / row.seconds })
      expect(row.workers[0].bytes + row.workers[1].bytes).toBe(2000)
    }
    expect(valuesOf(result, 'losses')).toMatchObject({ count: 4, total: 8 })
    expect(valuesOf(result, 'error-pages').bytes).toBeGreaterThan(4 * 65_000)
  })

  test('does not credit the assignment with a warm cache', async () => {
    const { urls, hits } = await serve((request, response) =>
      after(hits.length <= 4 && /[13]/.test(request.url!) ? 300 : 20)(request, response),
    )
    const result = await measure('parallel', { list: listOf(urls(4)), workers: 2 })
    expect(codesOf(result.summary).at(-1)).toBe('parallel-other-cause')
    // One of the two workers had both slow links, and so the other was idle for half of the time gained.
    expect(valuesOf(result, 'parallel-other-cause').share).toBeCloseTo(0.5, 0)
  })

  test('does not give the time limit as the time of the list', async () => {
    const { urls } = await serve((request, response) => request.url === '/1.jpg' && response.end('a'))
    const result = await measure('parallel', { list: listOf(urls(4)), workers: 2, maxSeconds: 0.4 })
    expect(codesOf(result.summary)).toEqual(['parallel-cut', 'parallel-cut'])
  })
})

describe('a sweep', () => {
  const quick = { stepSeconds: 0.4, operator }

  test('does not recommend a step that the server refused', async () => {
    const list = listOf([(await serve(limitedTo(4, 40))).origin])
    const result = await measure('sweep', { list, workers: [1, 2, 16, 32], ...quick })
    expect(result.knee).toBe(2)
    expect(valuesOf(result, 'sweep-knee-sound').workers).toBe(2)
    expect(valuesOf(result, 'sweep-strained')).toMatchObject({ steps: 2, workers: 16, errors: result.rows[2].errors })
    expect(valuesOf(result, 'losses').refused).toBe(result.failures[0].count)
  })

  test('counts no error page as bandwidth, and asks for a dead link once', async () => {
    const { urls, paths } = await serve((request, response) =>
      (request.url === '/2.jpg' ? errorPage : after(20))(request, response),
    )
    const result = await measure('sweep', { list: listOf(urls(2)), workers: [1], stepSeconds: 0.5 })
    // A file of 8,000 bits takes 20 ms at least.
    expect(Math.max(result.rows[0].bitsPerSecond, ...result.bandwidth.values)).toBeLessThan(600_000)
    expect(paths().filter((path) => path === '/2.jpg')).toHaveLength(1)
    expect(codesOf(result.summary)).toEqual(['sweep-one-step', 'losses', 'error-pages'])
  })

  test('recommends nothing from bodies that all break off, and does not deny empty files', async () => {
    const broken = await serve((request, response) => {
      response.writeHead(200, { 'content-length': 1e6 }).write(Buffer.alloc(1000))
      setTimeout(() => request.socket.destroy(), 400)
    })
    const servers = [broken, await serve(after(10, 0))]
    const input = { workers: [1, 2], stepSeconds: 0.1 }
    const results = await Promise.all(
      servers.map(({ origin }) => measure('sweep', { list: listOf([origin]), ...input })),
    )
    expect(results.map(({ knee, summary }) => [knee, ...codesOf(summary)])).toEqual([
      [null, 'nothing-measured'],
      [null, 'too-little'],
    ])
  })

  test('recommends nothing while bandwidth still rises, or when it is cancelled', async () => {
    const list = listOf([(await serve(after(40))).origin])
    const [rising, cut] = await Promise.all([
      measure('sweep', { list, workers: [1, 8], ...quick }),
      cancelled('sweep', { list, workers: [1, 8, 9, 10, 11, 12], ...quick }, ({ rows }) => rows.length >= 2),
    ])
    expect([rising.knee, codesOf(rising.summary)]).toEqual([null, ['sweep-no-knee']])
    expect([cut.knee, codesOf(cut.summary)]).toEqual([null, ['sweep-cut-short']])
  })
})

describe('a schedule', () => {
  test('recommends the scheduler that was not refused, and counts the other’s refusals', async () => {
    const servers = [await serve(after(100)), await serve(limitedTo(4, 10))]
    const list = listOf(servers.map(({ origin }) => origin))
    const schedulers = ['fewest-connections', 'weighted']
    const result = await measure('schedule', { list, workers: 8, seconds: 0.8, schedulers, operator })
    expect(result.summary[0]).toMatchObject({ code: 'schedule-soundest', values: { best: 'fewest-connections' } })
    expect(valuesOf(result, 'schedule-errors')).toMatchObject({ scheduler: 'weighted', errors: result.rows[1].errors })
  })

  test('does not hand every worker to the host whose robots.txt came first, and asks for a longer run', async () => {
    const endless = (_, response) => response.write('a')
    const robots = (_, response) => setTimeout(() => response.writeHead(404).end(), 100)
    const list = listOf([(await serve(endless)).origin, (await serve(endless, { robots })).origin])
    const { rows, summary } = await measure('schedule', { list, workers: 4, seconds: 0.4 })
    expect(rows[1]).toMatchObject({ scheduler: 'fewest-connections', cmin: 2, cmax: 2 })
    expect(codesOf(summary)).toEqual(['schedule-too-short'])
  })

  test('ranks nothing with one host, or when it is cancelled', async () => {
    const origins = [(await serve(after(10))).origin, (await serve(after(10))).origin]
    const [alone, cut] = await Promise.all([
      measure('schedule', { list: listOf([origins[0]]), workers: 2, seconds: 0.4 }),
      cancelled('schedule', { list: listOf(origins), workers: 2, seconds: 0.6 }, ({ rows }) => rows.length > 1),
    ])
    expect(codesOf(alone.summary)).toEqual(['schedule-one-host'])
    expect(codesOf(cut.summary)).toEqual(['schedule-cut-short'])
  })

  test('maps the load of a host that the list redirects to', async () => {
    const store = await serve(after(200))
    const front = await serve((_, response) => response.writeHead(302, { location: store.origin }).end())
    const input = { list: listOf([front.origin]), workers: 4, seconds: 0.5, schedulers: ['round-robin'], operator }
    const { hosts, rows } = await measure('schedule', input)
    expect(hosts).toEqual([front, store].map(({ port }) => `127.0.0.1:${port}`))
    expect(Math.max(...rows[0].points.map(({ load }) => load[1] ?? 0))).toBe(4)
  })
})
