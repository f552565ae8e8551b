import { describe, expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import {
  after,
  cancelled,
  codesOf,
  errorPage,
  limitedTo,
  listOf,
  measure,
  operator,
  valuesOf,
} from '#main/lab/test-support/measure.ts'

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
