import { afterEach, expect, test, vi } from 'vitest'
import { checkJob } from '#shared/election/verifier/check.ts'
import { implementGuardedJob } from './guard.ts'
import { loadMachine } from './load-algorithm.ts'

const file = { name: 'a.ts', source: '' }
afterEach(() => void vi.useRealTimers())

/** Starts a guarded job whose thread, if it asks for one, ends only when it is cancelled. */
function start(algorithm, own = {}, others = []) {
  vi.useFakeTimers()
  const { promise, resolve } = Promise.withResolvers()
  const cancel = vi.fn(() => resolve({ cancelled: true }))
  const spawn = vi.fn(() => ({ completion: promise, cancel }))
  const run = vi.fn(async () => 'ran')
  const job = implementGuardedJob(checkJob, (input) => [...others, input.algorithm], run)
  const ended = job({ algorithm }, { spawn, isCancelled: () => false, ...own }).catch((error) => error)
  return { ended, run, spawn, cancel, pulse: spawn.mock.calls[0]?.[3] }
}

test('a built-in algorithm, or a file in a thread that is watched, runs in place', async () => {
  for (const { ended, spawn } of [start('peterson'), start(file, { pulse: new Int32Array(1) })]) {
    expect(await ended).toBe('ran')
    expect(spawn).not.toHaveBeenCalled()
  }
})

test('a file goes to a watched thread before the job begins, and is ended after five seconds in one call', async () => {
  const { ended, run, cancel, pulse } = start(file)
  // Outside the file, then in many short calls.
  vi.advanceTimersByTime(60_000)
  for (pulse[0] = 1; pulse[0] < 100; pulse[0] += 2) vi.advanceTimersByTime(1000)
  expect(cancel).not.toHaveBeenCalled()
  vi.advanceTimersByTime(6000)
  expect((await ended).problem).toEqual({ code: 'algorithm-endless', values: { where: 'a.ts' } })
  expect(run).not.toHaveBeenCalled()
})

test('a stuck call is not blamed on the first of several files', async () => {
  const { ended, pulse } = start(file, {}, ['peterson', { name: 'good.ts', source: '' }])
  pulse[0] = 1
  vi.advanceTimersByTime(6000)
  expect((await ended).problem.values).toEqual({ where: 'good.ts, a.ts' })
})

test('a laptop that sleeps in the middle of a call raises no alarm', () => {
  const { cancel, pulse } = start(file)
  pulse[0] = 1
  vi.advanceTimersByTime(1000)
  vi.setSystemTime(Date.now() + 3_600_000)
  vi.advanceTimersByTime(1000)
  expect(cancel).not.toHaveBeenCalled()
})

test('a file is never loaded where nothing watches it', async () => {
  await expect(loadMachine(file, undefined)).rejects.toThrow('watched thread')
})
