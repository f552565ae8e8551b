import { describe, expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { codesOf, columnOf, measure, operator, textOf, valuesOf } from '#main/lab/test-support/measure.ts'

describe('a monitor', () => {
  const quick = { seconds: 1.8, intervalSeconds: 0.01, operator }

  test('shows the unfinished download and the gap, when the server hangs', async () => {
    const { origin, hits } = await serve((_, response) => (hits.length > 12 ? response.write('ab') : response.end('a')))
    const result = await measure('monitor', { url: origin, ...quick })
    expect(codesOf(result.summary).slice(0, 2)).toEqual(['monitor-gap', 'monitor-unfinished'])
    expect(textOf('monitor', result)).not.toContain('steady')
    const { startSeconds, seconds, bytes } = result.unfinished
    expect(Math.abs(startSeconds - (hits[12].at - hits[0].at) / 1000)).toBeLessThan(0.3)
    expect([bytes, result.downloads]).toEqual([2, 12])
    expect(result.gaps).toEqual([{ from: startSeconds, to: expect.closeTo(startSeconds + seconds), failures: 0 }])
    expect(columnOf('monitor', result, 'Gap', 'exported').at(-1)).toBeCloseTo(seconds)
  })

  test('counts failures in its summary, and takes a cut connection for no refusal', async () => {
    const { origin, hits } = await serve((request, response) => {
      if (hits.length === 3) request.socket.destroy()
      else response.writeHead([4, 5].includes(hits.length) ? 503 : 200).end('a')
    })
    const result = await measure('monitor', { url: origin, ...quick, seconds: 0.8 })
    expect(valuesOf(result, 'losses')).toMatchObject({ count: 3, failed: 1, refused: 2 })
    expect(result.gaps).toMatchObject([{ failures: 3 }])
    expect(textOf('monitor', result)).not.toContain('steady')
  })

  test('does not call one download steady', async () => {
    const result = await measure('monitor', { url: (await serve()).origin, seconds: 0.5, intervalSeconds: 60 })
    expect(codesOf(result.summary)).toEqual(['monitor-few'])
  })
})
