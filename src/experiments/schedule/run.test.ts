import { describe, expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import {
  after,
  cancelled,
  codesOf,
  limitedTo,
  listOf,
  measure,
  operator,
  valuesOf,
} from '#main/lab/test-support/measure.ts'

test('round robin piles up on a slow host, fewest connections spreads evenly, and weighting favours the fast', async () => {
  const servers = [await serve(after(200)), await serve(after(10))]
  const list = listOf(servers.map(({ origin }) => origin))
  const { rows } = await measure('schedule', { list, workers: 8, seconds: 0.8, operator: ['127.0.0.1'] })
  const [roundRobin, fewest, weighted] = rows.map(({ points }) => points.at(-1))
  expect(roundRobin.load[0]).toBeGreaterThan(4)
  expect(fewest).toMatchObject({ load: [4, 4], cmin: 4, cmean: 4, cmax: 4 })
  expect(weighted.load[1]).toBeGreaterThan(4)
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
