import { expect, test } from 'vitest'
import { runHere } from '#main/jobs/run-here.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import { threadPath } from '#test-support/built.ts'
import { correct, noLeader } from '../test-support/sources.ts'
import check from './check.job.ts'
import verify from './verify.job.ts'

test('the check covers each size, and keeps the smallest counterexample', async () => {
  const result = await runJob(check, { algorithm: { name: 'a.js', source: noLeader }, seconds: 600 })
  expect(result.sizes.map(({ coverage }) => coverage.ringsSearched)).toEqual([4, 16, 96, 768])
  expect(result).toMatchObject({ safety: 'holds', liveness: 'violated', counterexamples: [{ ids: [1, 2], steps: 2 }] })
})

test('a seed deals the ring that it deals in a run', async () => {
  const { default: elect } = await import('../simulator/elect.job.ts')
  const settings = { algorithm: 'peterson', size: 9, ids: 'sinalgo', initiators: 'random', seed: 5 }
  const { ring } = await runJob(elect, { scenario: settings })
  expect((await runJob(verify, settings)).coverage.families).toEqual([{ ...ring, everyOrder: false }])
})

test('a student’s search reports progress, and Cancel gives “unknown”', async () => {
  const input = { algorithm: { name: 'a.ts', source: correct }, size: 30, seconds: 600 }
  const running = runHere(verify, input, {
    threadPath,
    onProgress: ({ ringsSearched }) => ringsSearched > 0 && running.cancel(),
  })
  expect(await running.completion).toMatchObject({
    cancelled: true,
    result: { safety: 'unknown', liveness: 'unknown', limit: { kind: 'cancelled' } },
  })
})
