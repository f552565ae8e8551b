import { expect, test } from 'vitest'
import { runHere } from '#main/jobs/run-here.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import { sweepSchema } from '#shared/election/sweep.ts'
import { threadPath } from '#test-support/built.ts'
import { run } from '../simulator/test-support/run.ts'
import { progressReader } from './rows.ts'
import { SharedTallies } from './shared-tallies.ts'
import sweepJob from './sweep.job.ts'
import { loadPlan } from './sweep-share.job.ts'
import { firstSeedOf, workOn } from './work.ts'

const sweep = (input, onProgress?) => runJob(sweepJob, { seed: 1, ...input }, onProgress)

test('a row sums up the very runs that elect gives', async () => {
  const model = { delay: 'exponential', stagger: 2, tags: 2, size: 700 }
  const { size, tags, ...shared } = model
  const [row] = (
    await sweep({ ...shared, algorithms: ['itai-rodeh'], sizes: [size], tags: [tags], initiators: [9], runs: 10 })
  ).rows
  const runs = Array.from({ length: 10 }, (_, rank) =>
    run({ ...model, algorithm: 'itai-rodeh', initiators: { count: 9 }, seed: firstSeedOf(1) + rank }),
  )
  const mean = (pick) => runs.reduce((sum, result) => sum + pick(result), 0) / 10
  const variance = (mean(({ messages }) => (messages - row.meanMessages) ** 2) * 10) / 9
  expect(row.meanMessages).toBeCloseTo(
    mean(({ messages }) => messages),
    6,
  )
  expect(row.meanTime).toBeCloseTo(
    mean(({ time }) => time),
    6,
  )
  expect(row.meanPhases).toBeCloseTo(
    mean(({ phases }) => phases),
    6,
  )
  expect(row.messagesMargin / Math.sqrt(variance / 10)).toBeCloseTo(2.262, 3)
  expect(row.maxMessages).toBe(Math.max(...runs.map(({ messages }) => messages)))
})

test('means meet the theory', async () => {
  const algorithms = ['le-lann', 'chang-roberts', 'itai-rodeh', 'peterson', 'franklin']
  const ids = ['random', 'ascending', 'descending']
  const { rows } = await sweep({
    algorithms,
    sizes: [4, 20],
    tags: [2, 5, 400],
    ids,
    initiators: ['all', 3],
    runs: 600,
  })
  const known = rows.filter(({ theoryMessages }) => theoryMessages !== null)
  expect([rows.length, known.length]).toEqual([60, 60])
  for (const { meanMessages, messagesMargin, theoryMessages } of known)
    expect(Math.abs(meanMessages - theoryMessages)).toBeLessThanOrEqual(2 * messagesMargin)
})

test('rows are the same on one thread as on all', async () => {
  const input = { algorithms: ['chang-roberts', 'peterson'], sizes: [10, 300], runs: 700, seed: 5 }
  const plan = await loadPlan(sweepSchema.parse(input))
  const tallies = new SharedTallies(plan.batches.length)
  workOn(plan, tallies, () => false)
  expect(await sweep(input)).toMatchObject({ complete: true, rows: progressReader(plan, tallies)().rows })
})

test('failed runs are counted, with a seed that replays one', async () => {
  const [row] = (await sweep({ algorithms: ['le-lann'], sizes: [3], fifo: false, runs: 200 })).rows
  expect(row.unsafe).toBeGreaterThan(0)
  expect(run({ algorithm: 'le-lann', size: 3, fifo: false, seed: row.failingSeed }).safety).toBe('violated')
})

test('a cancelled sweep gives the rows that it has', async () => {
  const input = { algorithms: ['le-lann'], sizes: [2, 3000], runs: 1000 }
  const running = runHere(sweepJob, input, {
    threadPath,
    onProgress: ({ rows }) => rows.length > 0 && running.cancel(),
  })
  expect((await running.completion).result).toMatchObject({ complete: false, rows: [{ size: 2, meanMessages: 4 }] })
})

test.each([
  [{ sizes: [10, 1] }, 'ring-too-small'],
  [{ sizes: [10, 100_000] }, 'ring-too-large'],
  [{ sizes: [4], initiators: [5] }, 'too-many-initiators'],
])('refuses %j before it starts', async (input, code) => {
  await expect(sweep({ algorithms: ['le-lann'], ...input })).rejects.toMatchObject({ problem: { code } })
})
