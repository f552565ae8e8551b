import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Gate } from '#main/lab/testbed/gate.ts'
import { type HostProfile, presetNames } from '#shared/lab/testbed-fields.ts'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { Random } from '#shared/random.ts'
import { strategies } from '../settings.ts'
import { judge, type Truth, truthOf } from '../test-support/judge.ts'
import { connectionCap, fixedWindow, leakyBucket, withBan } from '../test-support/policies.ts'
import { type Policy, simulate, type World } from '../test-support/simulation.ts'

function gateOf(host: Partial<HostProfile>): Policy {
  const gate = new Gate(testbedProfile.parse({ preset: 'steady', hosts: [host] }).hosts[0])
  return { enter: (now) => (gate.enter(now * 1000) ? undefined : 0), leave: () => gate.leave() }
}

test.each(strategies)('the %s ramp finds the limit and the ban of every limited host of every preset', async (ramp) => {
  const hosts = presetNames
    .flatMap((preset, index) => testbedProfile.parse({ preset, seed: 1 + index }).hosts)
    .filter((host) => host.maxConnections ?? host.maxPerSecond)
  expect(hosts).toHaveLength(48)
  for (const [seed, host] of hosts.entries()) {
    const timing = { latency: host.latencyMs / 1000, jitter: host.jitterMs / 1000, stallSeconds: 0.05 }
    const world = { policy: gateOf(host), seed, downloadSeconds: ramp === 'burst' ? 5 : 10, ...timing }
    expect(judge(await simulate(world, ramp), truthOf(host)), JSON.stringify(host)).toBe('right')
  }
})

/** `draw` gives a whole number between two others, evenly on a logarithmic scale. */
type Kind = (draw: (least: number, most: number) => number) => [Omit<World, 'seed'>, Truth]

const anyLength = (draw) => ({ downloadSeconds: draw(1, 10_000) / 1000 })

const readable: Record<string, Kind> = {
  'a cap on connections'(draw) {
    const limit = draw(1, 1500)
    return [
      { policy: connectionCap(limit), downloadSeconds: draw(8, 60), noticeSeconds: draw(1, 1000) / 1000 },
      { limit },
    ]
  },
  'a cap on short downloads'(draw) {
    const limit = draw(1, 30)
    return [{ policy: connectionCap(limit), downloadSeconds: draw(300, 1500) / 1000 }, { limit }]
  },
  'a cap that goes on counting closed connections'(draw) {
    const limit = draw(3, 200)
    return [{ policy: connectionCap(limit), downloadSeconds: draw(2, 15), noticeSeconds: 99 }, { limit }]
  },
  'a cap on connections, then a ban'(draw) {
    const [limit, ban] = [draw(1, 1500), draw(2, 15)]
    return [{ policy: withBan(connectionCap(limit), ban, draw(1, 20)) }, { limit, ban }]
  },
  'a queue for so many places'(draw) {
    const limit = draw(1, 300)
    return [{ policy: connectionCap(Infinity), servedAtOnce: limit, downloadSeconds: draw(3, 30) }, { limit }]
  },
  'so many in any second, then a ban or none'(draw) {
    const [rate, ban, latency] = [draw(1, 240), [0, draw(2, 15)][draw(1, 10) % 2], draw(10, 400) / 1000]
    return [
      { policy: gateOf({ maxPerSecond: rate, banSeconds: ban }), latency, jitter: latency / 2 },
      { rate, ban },
    ]
  },
  'so many in each period of the clock'(draw) {
    const [rate, seconds] = [draw(5, 200), draw(1, 5)]
    return [{ policy: fixedWindow(rate * seconds, seconds), ...anyLength(draw) }, { rate }]
  },
  'a bucket with a burst, refusing at once or after a queue'(draw) {
    const rate = draw(2, 200)
    return [{ policy: leakyBucket(rate, draw(1, 300), draw(1, 10) % 2 === 0), ...anyLength(draw) }, { rate }]
  },
  'a bucket with no burst'(draw) {
    const rate = draw(1, 180)
    return [{ policy: leakyBucket(rate, 0), ...anyLength(draw) }, { rate }]
  },
  'a bucket of a few a minute'(draw) {
    const rate = draw(15, 60) / 60
    return [{ policy: leakyBucket(rate, draw(1, 30) - 1), ...anyLength(draw) }, { rate }]
  },
  'a queue that moves at one pace'(draw) {
    const rate = draw(2, 150)
    return [{ policy: leakyBucket(rate, 5000, true), downloadSeconds: draw(3, 10) }, { rate }]
  },
}

/** These often leave too little to go on. */
const obscure: Record<string, Kind> = {
  'a bucket, then a ban'(draw) {
    const [rate, ban] = [draw(2, 150), draw(2, 15)]
    return [{ policy: withBan(leakyBucket(rate, draw(1, 300)), ban, 20) }, { rate, ban }]
  },
  'so many in any second, and a ban at the first few refusals'(draw) {
    const [rate, ban] = [draw(1, 200), draw(2, 15)]
    return [{ policy: withBan(gateOf({ maxPerSecond: rate }), ban, draw(1, 10)) }, { rate, ban }]
  },
}

const cases = fc.record({
  seed: fc.nat(1_000_000),
  ramp: fc.constantFrom(...strategies),
  stallSeconds: fc.constantFrom(0, 0.02, 0.1),
})

async function outcomesOf(kind: Kind, count: number) {
  const outcomes: string[] = []
  for (const { seed, ramp, stallSeconds } of await fc.sample(cases, count)) {
    const random = new Random(seed, 9)
    const [world, truth] = kind((least, most) => Math.round(least * (most / least) ** random.next()))
    const found = await simulate({ ...world, seed, stallSeconds }, ramp)
    outcomes.push(judge(found, truth))
    expect(outcomes.at(-1), JSON.stringify({ seed, ramp, stallSeconds, truth, found })).not.toBe('wrong')
  }
  return outcomes
}

test('whatever the kind of limit, the answer is within 10% or absent, and nine in ten are given', async () => {
  const outcomes: string[] = []
  for (const kind of Object.values(readable)) outcomes.push(...(await outcomesOf(kind, 8)))
  expect(outcomes.filter((outcome) => outcome === 'right').length).toBeGreaterThan(0.9 * outcomes.length)
})

test.each(Object.keys(obscure))('%s: no figure is invented', (name) => outcomesOf(obscure[name], 6))

test('long stalls never make the period of a quota look longer or shorter', async () => {
  for (let seed = 0; seed < 60; seed++) {
    const rate = 100 + 3 * seed
    const policy = seed % 2 ? gateOf({ maxPerSecond: rate }) : fixedWindow(rate, 1)
    const world = { policy, seed, latency: 0.06, jitter: 0.02, stallSeconds: 0.3 }
    expect(judge(await simulate(world, 'burst', 600), { rate }), `seed ${seed}`).not.toBe('wrong')
  }
})

test.each([0.8, 1.6, 3])('a machine that stalls for up to %d s invents no figure', async (stallSeconds) => {
  const hosts = [{ maxPerSecond: 140 }, { maxPerSecond: 130, banSeconds: 8 }, { maxConnections: 1450 }]
  const doubts = new Set()
  for (let seed = 0; seed < 12; seed++)
    for (const host of hosts) {
      const found = await simulate({ policy: gateOf(host), seed, latency: 0.1, stallSeconds }, strategies[seed % 3])
      expect(judge(found, truthOf(host)), JSON.stringify({ seed, host, found })).not.toBe('wrong')
      doubts.add(found.doubt)
    }
  expect(doubts).toContain('this-machine')
})

test('a server that counts whole milliseconds never gets a rate over 10% below its setting', async () => {
  for (const rate of [99, 110, 124, 142, 166, 185, 199, 240, 330]) {
    const outcome = judge(await simulate({ policy: leakyBucket(rate, 0), seed: rate }, 'burst', 500), { rate })
    expect(rate < 130 ? ['right'] : ['right', 'silent'], `${rate} a second`).toContain(outcome)
  }
})

test.each(strategies)('errors at random are no limit, on the %s ramp', async (ramp) => {
  const random = new Random(1, strategies.indexOf(ramp))
  const policy = { enter: () => (random.next() < 0.05 ? undefined : 0) }
  expect(await simulate({ policy, seed: 1 }, ramp, 200)).toMatchObject({ verdict: 'unknown', ban: undefined })
})

test('a server that never comes back gives no figure', async () => {
  let count = 0
  const found = await simulate({ policy: { enter: () => (count++ < 300 ? 0 : undefined) }, seed: 1 }, 'slow')
  expect(found).toMatchObject({
    verdict: 'unknown',
    doubt: 'outage',
    limit: null,
    ban: { fromSeconds: expect.closeTo(1.17, 1) },
  })
  expect(found.ban!.untilSeconds).toBeUndefined()
})
