import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { maxTracedSteps } from '#shared/election/trace.ts'
import { delayTable } from './chance.ts'
import { simulate } from './simulate.ts'
import { anyScenarios, problemOf, replayOf, run, stepsOf } from './test-support/run.ts'

const messagesOf = (replay) => Array.from({ length: replay.messageCount }, (_, id) => replay.message(id))

test('a seed gives this very run on every machine', () => {
  const runs = ['uniform', 'exponential', 'slow-link'].map((delay) => {
    const { leaders, messages, time } = run({ algorithm: 'itai-rodeh', size: 12, tags: 3, stagger: 2, delay, seed: 7 })
    return `${leaders[0].position} ${messages} ${time}`
  })
  expect(runs).toMatchInlineSnapshot(`
    [
      "5 95 28.1",
      "6 101 35.34",
      "9 85 50.94",
    ]
  `)
})

test('recording changes nothing, and the trace agrees with the summary', () =>
  fc.assert(
    fc.property(anyScenarios, (scenario) => {
      const replay = replayOf(scenario)
      const { messages, time, phases, leaderCount, steps } = replay.result
      expect({ ...replay.result, trace: undefined }).toEqual(run(scenario))
      expect(replay.counts(steps)).toEqual({ messages, time, phases, leaders: leaderCount })
    }),
  ))

test('FIFO channels keep their order under every model, and an initiator starts before it receives', () =>
  fc.assert(
    fc.property(anyScenarios, (scenario) => {
      const replay = replayOf({ ...scenario, fifo: true })
      const latest = new Map()
      let now = 0
      for (const { consumed, time, kind, position, step } of stepsOf(replay)) {
        expect(time).toBeGreaterThanOrEqual(now)
        now = time
        if (kind === 'receive') expect(replay.process(position, step - 1).role).not.toBe('waiting')
        if (!consumed) continue
        const channel = `${consumed.to} ${consumed.side}`
        expect(consumed.to).toBe(position)
        expect(consumed.id).toBeGreaterThan(latest.get(channel) ?? -1)
        latest.set(channel, consumed.id)
      }
    }),
  ))

test.each(['uniform', 'constant', 'exponential'])('%s delays average one unit', (delay) => {
  const table = delayTable({ mode: 'async', delay })
  expect(table.reduce((sum, ticks) => sum + ticks, 0) / table.length).toBeCloseTo(100, 0)
})

test('a slow link is slow both ways, and alone', () => {
  const replay = replayOf({ algorithm: 'franklin', size: 5, delay: 'slow-link', slowLink: 5, slowFactor: 100 })
  for (const { from, to, sentTime, arrivalTime } of messagesOf(replay))
    expect(arrivalTime - sentTime > 5).toBe(Math.abs(from - to) === 4)
})

test('in sync mode every message takes one round', () => {
  const replay = replayOf({ algorithm: 'peterson', size: 9, mode: 'sync', delay: 'exponential', stagger: 4 })
  expect(new Set(messagesOf(replay).map(({ sentTime, arrivalTime }) => arrivalTime - sentTime))).toEqual(new Set([1]))
  expect(stepsOf(replay).every(({ time }) => Number.isInteger(time))).toBe(true)
})

test('sinalgo ids are the position plus a multiple of n', () => {
  const { ids } = run({ algorithm: 'le-lann', size: 10, ids: 'sinalgo' }).ring
  expect(ids.map((id) => ((id - 1) % 10) + 1)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
  expect(Math.max(...ids)).toSatisfy((largest) => largest > 10 && largest <= 100)
})

test('a broken property points at its step', () => {
  const twins = run({ algorithm: 'chang-roberts', size: 6, duplicateIds: true })
  expect(twins).toMatchObject({
    safety: 'violated',
    safetyStep: twins.leaders[1].step,
    leaders: [{ id: 1 }, { id: 1 }],
  })
  expect(run({ algorithm: 'le-lann', size: 4, loss: 1 })).toMatchObject({
    liveness: 'violated',
    livenessStep: 4,
    messages: 4,
    lost: 4,
  })
})

test('a process that crashes before it starts never sends', () => {
  const replay = replayOf({ algorithm: 'le-lann', size: 3, crash: { position: 2, time: 0 } })
  expect(replay.stepsOf(2).map((step) => replay.step(step).kind)).toEqual(['crash', 'discard', 'discard'])
  expect(replay.result).toMatchObject({ liveness: 'violated', ending: 'finished', messages: 3 })
})

test('a run that cannot end stops at its budget, undecided', () => {
  const stopped = { ending: 'budget', safety: 'unknown', liveness: 'unknown' }
  expect(run({ algorithm: 'itai-rodeh', tags: 1 })).toMatchObject({ ...stopped, steps: 10_000 })
  const { steps } = run({ algorithm: 'le-lann', size: 3 })
  expect(run({ algorithm: 'le-lann', size: 3, budget: steps }).ending).toBe('finished')
  expect(run({ algorithm: 'le-lann', size: 3, budget: steps - 1 }).ending).toBe('budget')
})

test('messages that multiply are stopped before they fill the memory', () => {
  const burst = (_state, _message, node) => [1, 2, 3, 4, 5, 6, 7, 8].forEach((value) => node.send(value))
  const algorithm = { name: 'Burst', init: () => ({}), start: (_state, node) => node.send(0), receive: burst }
  expect(simulate(algorithm, scenarioSchema.parse({ algorithm: 'peterson', budget: 1e9 })).ending).toBe('flood')
})

test('a run can be cancelled', () => {
  expect(run({ algorithm: 'le-lann', size: 1000 }, { watch: () => true })).toMatchObject({
    ending: 'cancelled',
    steps: 4096,
  })
})

test('a run too large for memory is refused with the size that fits', () => {
  const { code, values } = problemOf(() => run({ algorithm: 'le-lann', size: 1_000_000 }))
  expect(code).toBe('ring-too-large')
  expect(run({ algorithm: 'le-lann', size: values.fits, budget: 1 }).steps).toBe(1)
  expect(problemOf(() => run({ algorithm: 'le-lann', size: values.fits + 1 })).code).toBe('ring-too-large')
  expect(run({ algorithm: 'le-lann', size: 100_000, initiators: [1, 2] }).messages).toBe(200_000)
})

test('a trace stays small, and stops before a very long run does', () => {
  const leLann = replayOf({ algorithm: 'le-lann', size: 200 })
  expect(JSON.stringify(leLann.result).length).toBeLessThan(3e6)
  expect(leLann.process(7, leLann.length).state.list.toSorted((a, b) => a - b)).toEqual(
    leLann.result.ring.ids.toSorted((a, b) => a - b),
  )

  const endless = replayOf({ algorithm: 'itai-rodeh', tags: 1, budget: maxTracedSteps + 5 })
  expect([endless.length, endless.trace.complete, endless.result.steps]).toEqual([
    maxTracedSteps,
    false,
    maxTracedSteps + 5,
  ])
})
