import { expect, test } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { View } from '#shared/lab/view.ts'
import { tableToCsv } from '#shared/view/table.ts'
import { Wording } from '#shared/wording.ts'
import { threadPath } from '#test-support/built.ts'
import { loadExperiments } from './experiments.ts'
import { after, codesOf, listOf, measure, operator, textOf, valuesOf } from './test-support/measure.ts'

test.each(['sweep', 'schedule', 'monitor'])('%s gives up a link that never works', async (name) => {
  const { origin, hits } = await serve((_, response) => response.writeHead(404).end())
  const input = { url: origin, list: listOf([origin]), seconds: 600, stepSeconds: 600, intervalSeconds: 0.01 }
  const result = await measure(name, { ...input, schedulers: ['weighted'] })
  expect(codesOf(result.summary)).toEqual(['nothing-measured'])
  expect(hits.length).toBeLessThan(12)
})

test('a trace and a monitor say that a file changes in size, and compare no rates', async () => {
  const { origin, hits } = await serve((_, response) => response.end(Buffer.alloc(hits.length % 2 ? 100 : 50_000)))
  const trace = await measure('trace', { url: origin, buffers: [1024, 4096], operator })
  const monitor = await measure('monitor', { url: origin, seconds: 0.6, intervalSeconds: 0.01, operator })
  for (const [name, result] of Object.entries({ trace, monitor })) {
    expect(valuesOf(result, 'size-varies')).toEqual({ smallest: 100, largest: 50_000 })
    expect(textOf(name, result)).not.toMatch(/A buffer of|Throughput (varies|is)/)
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

test('a body without end is cut at the time limit', async () => {
  const { origin } = await serve((_, response) => response.write('a'))
  const result = await measure('survey', { list: listOf([origin]), maxSeconds: 0.3 })
  expect(codesOf(result.notes)).toContain('time-limit')
})

test.each(await loadExperiments())(
  '$name returns what it has on Cancel, worded in both languages',
  async ({ name, schema, view }) => {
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
    const { result, cancelled } = await job.completion
    expect(cancelled).toBe(true)
    expect(result.downloads).toBeGreaterThan(0)
    expect(codesOf(result.notes)).toContain('cancelled')
    const kept = JSON.parse(JSON.stringify(result))
    for (const language of ['en', 'fr'] as const) {
      const words = new Wording({ language })
      const drawing = new View(name, schema.parse(input), words)
      const tables = [view.table(kept, drawing), view.exported?.(kept, drawing), view.moreTables?.(kept, drawing)]
      const texts = [
        [...kept.summary, ...kept.notes].map(drawing.sentence),
        view.figures(kept, drawing).map(({ label, value }) => [label, value]),
        view
          .charts(kept, drawing)
          .flat()
          .map(({ title, x, y, series }) => [title, x.title, y.title, series.map(({ label }) => label)]),
        tables.flat().map((table) => table && [table.title, tableToCsv(table, words)]),
      ]
      // A text that is missing shows as its key.
      expect(String(texts)).not.toMatch(/[{}]|NaN|Infinity|undefined|\b(lab|experiments)\.\w/)
    }
  },
)
