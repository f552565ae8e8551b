import { describe, expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { after, codesOf, errorPage, listOf, measure, valuesOf } from '#main/lab/test-support/measure.ts'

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
