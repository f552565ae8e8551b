import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { schedulerNames } from '#shared/crawler/settings.ts'
import { Heap } from './heap.ts'
import { Host } from './host.ts'
import { policies } from './policies.ts'
import { Scheduler } from './scheduler.ts'
import { mixedServers, simulate } from './test-support/simulate.ts'

function endless(name: keyof typeof policies, count: number, policy = policies[name](64)) {
  const scheduler = new Scheduler(policy)
  const hosts = Array.from({ length: count }, (_, index) =>
    Object.assign(new Host(String(index), Infinity), { queued: Infinity }),
  )
  for (const host of hosts) scheduler.review(host, 0)
  const take = () => {
    const host = scheduler.choose(0)!
    scheduler.begin(host, 0)
    return host
  }
  return { scheduler, hosts, take }
}

it('the heap always gives the least, whatever moves or leaves', async () => {
  const steps = fc.array(fc.tuple(fc.nat(15), fc.option(fc.nat(20))), { maxLength: 200 })
  await fc.assert(
    fc.property(steps, (steps) => {
      const items = Array.from({ length: 16 }, (_, turn) => ({ rank: 0, turn, slot: 0 }))
      const [heap, held] = [new Heap<(typeof items)[0]>(), new Set<(typeof items)[0]>()]
      for (const [index, rank] of steps) {
        const item = items[index]
        held[rank === null ? 'delete' : 'add'](item)
        if (rank === null) heap.remove(item)
        else heap.place(Object.assign(item, { rank }))
        expect(heap.first).toBe([...held].sort((a, b) => a.rank - b.rank || a.turn - b.turn)[0])
      }
    }),
  )
})

it('round robin takes hosts in turn, however busy', () => {
  const { scheduler, take } = endless('round-robin', 3)
  const first = [take(), take(), take()]
  scheduler.end(first[2], 0)
  expect([take(), take(), take()]).toEqual(first)
})

it('fewest-connections chooses as a scan for the fewest, then the longest gap, would', async () => {
  await fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 100 }), (steps) => {
      const { scheduler, hosts, take } = endless('fewest-connections', 5)
      const open = hosts.map(take)
      for (const step of steps) {
        const best = hosts.toSorted((a, b) => a.active - b.active || a.turn - b.turn)[0]
        if (step !== null && open.length > 0) scheduler.end(open.splice(step % open.length, 1)[0], 0)
        else expect(open[open.push(take()) - 1]).toBe(best)
      }
    }),
  )
})

it('weighted shares connections in proportion to speed', () => {
  const { scheduler, hosts, take } = endless('weighted', 2)
  hosts.forEach((host, index) => scheduler.measure(host, 100, [1000, 3000][index]))
  for (let worker = 0; worker < 40; worker++) take()
  expect(hosts.map(({ active }) => active)).toEqual([10, 30])
})

it.each(schedulerNames)('%s looks at a few of 10,000 hosts for each choice', (name) => {
  const { scheduler, hosts, take } = endless(name, 10_000)
  let reads = 0
  for (const host of hosts) {
    let { rank } = host
    Object.defineProperty(host, 'rank', { get: () => (reads++, rank), set: (value) => (rank = value) })
  }
  for (let choice = 0; choice < 1000; choice++) scheduler.end(take(), 0)
  expect(reads / 1000).toBeLessThan(300)
})

describe('adaptive', () => {
  it.each([false, true])('ends mixed lists within 1.25× the bound, with few refusals (even draws: %s)', (isEven) => {
    for (let seed = 0; seed < 60; seed++) {
      const { ratio, refusals } = simulate(mixedServers(seed, { isEven }), policies.adaptive(64))
      expect(ratio).toBeLessThan(1.25)
      expect(refusals).toBeLessThan(20)
    }
  })

  it('raises a limit that it learned at a bad moment', () => {
    const server = { latency: 10, transfers: new Array(1000).fill(10), limit: (now: number) => (now < 100 ? 1 : 8) }
    const { hosts, refusals } = simulate([server], policies.adaptive(64))
    expect(hosts[0].limit).toBe(8)
    expect(refusals).toBeLessThan(10)
  })

  it('stays with a host while there are too many to keep a connection to each', () => {
    const { scheduler, take } = endless('adaptive', 1000)
    const open = Array.from({ length: 64 }, take)
    for (const host of open) {
      scheduler.measure(host, 5, 1000)
      scheduler.end(host, 0)
      expect(take()).toBe(host)
    }
  })

  it('never passes the cap for a host', () => {
    expect(simulate(mixedServers(1), policies.adaptive(64), { perHost: 3 }).mostAtOnce).toBe(3)
  })
})
