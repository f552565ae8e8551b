import { Random } from '#shared/random.ts'
import { Heap } from '../heap.ts'
import { Host } from '../host.ts'
import { type Policy, Scheduler } from '../scheduler.ts'

export interface Server {
  latency: number
  /** The milliseconds that each of its files takes after the latency. */
  transfers: number[]
  /** The most requests that it serves at once, at a given time. */
  limit: (now: number) => number
}

/** 2,000 files of 20–200 KB on 32 hosts of 10–400 ms and 2–50 Mbit/s, which each take 2–16 requests at once. */
export function mixedServers(seed: number, { isEven = false } = {}): Server[] {
  const random = new Random(seed)
  const draw = (low: number, high: number) => (isEven ? random.between(low, high) : low * (high / low) ** random.next())
  return Array.from({ length: 32 }, (_, index) => {
    const [latency, megabits, limit] = [draw(10, 400), draw(2, 50), 2 + random.below(15)]
    const transfers = Array.from({ length: 62 + (index % 2) }, () => (random.between(20, 200) * 8) / megabits)
    return { latency, transfers, limit: () => limit }
  })
}

/** Runs a crawl in simulated time, robots.txt included, reacting to answers as the pool does. */
export function simulate(servers: Server[], policy: Policy, { workers = 64, perHost = 16, retryAfter = 0 } = {}) {
  const scheduler = new Scheduler<Host & { server: Server; left: number[]; serving: number; hasRules: boolean }>(policy)
  const events = new Heap<{ rank: number; turn: number; slot: number; act: () => void }>()
  let [now, turn, active, refusals, mostAtOnce] = [0, 0, 0, 0, 0]
  const after = (delay: number, act: () => void) => events.place({ rank: now + delay, turn: turn++, slot: 0, act })
  const hosts = servers.map((server, index) => {
    const host = Object.assign(new Host(String(index), perHost), {
      server,
      left: [...server.transfers],
      serving: 0,
      hasRules: false,
    })
    policy.onNewHost?.(host)
    host.queued = host.left.length
    scheduler.review(host, now)
    return host
  })

  function start(host: (typeof hosts)[number]) {
    const { latency, limit } = host.server
    const end = () => {
      active--
      scheduler.end(host, now)
    }
    active++
    host.isBlocked = !host.hasRules
    if (host.hasRules) host.queued--
    scheduler.begin(host, now)
    const level = host.active
    mostAtOnce = Math.max(mostAtOnce, level)
    if (!host.hasRules)
      return after(latency, () => {
        host.hasRules = true
        host.isBlocked = false
        end()
      })
    if (host.serving >= limit(now))
      return after(latency, () => {
        refusals++
        host.refusals++
        host.queued++
        policy.onRefused?.(host, level, retryAfter > 0)
        host.readyAt = now + retryAfter
        end()
      })
    const transfer = host.left.pop()!
    host.serving++
    after(latency, () => {
      policy.onAccepted?.(host, level)
      scheduler.review(host, now)
    })
    after(latency + transfer, () => {
      host.serving--
      scheduler.measure(host, latency + transfer, 1000)
      end()
    })
  }

  for (;;) {
    for (let host; active < workers && (host = scheduler.choose(now));) start(host)
    const event = events.first
    if (active < workers && scheduler.wakeAt < (event?.rank ?? Infinity)) now = scheduler.wakeAt
    else if (!event) break
    else {
      events.remove(event)
      now = event.rank
      event.act()
    }
  }
  const works = servers.map(({ latency, transfers }) => transfers.reduce((sum, time) => sum + latency + time, 0))
  const bound = Math.max(
    works.reduce((sum, work) => sum + work) / workers,
    ...works.map((work, index) => work / Math.min(perHost, servers[index].limit(now))),
  )
  return { milliseconds: now, ratio: now / bound, refusals, mostAtOnce, hosts }
}
