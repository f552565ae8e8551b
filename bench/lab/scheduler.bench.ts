// The cost of one choice of host, with 10,000 hosts against 32, beside the handout's scan of every host.
import { comparedSchedulers } from '#experiments/schedule/settings.ts'
import { Host } from '#main/download/scheduling/host.ts'
import { policies } from '#main/download/scheduling/policies.ts'
import { Scheduler } from '#main/download/scheduling/scheduler.ts'
import { Random } from '#shared/random.ts'
import { median } from '../measure.ts'

const workers = 64

/** Ends the download on one host, if any, and gives the next host. */
type Turn = (ended: Host | undefined, now: number) => Host

function ringsideTurn(name: keyof typeof policies, hosts: Host[]): Turn {
  const scheduler = new Scheduler(policies[name](workers))
  for (const host of hosts) scheduler.review(host, 0)
  return (ended, now) => {
    if (ended) {
      scheduler.measure(ended, 10 + ended.work, 20_000)
      scheduler.end(ended, now)
    }
    const host = scheduler.choose(now) as Host
    scheduler.begin(host, now)
    return host
  }
}

function scanningTurn(hosts: Host[]): Turn {
  return (ended, now) => {
    if (ended) ended.active--
    let best = hosts[0]
    for (const host of hosts)
      if (host.active < best.active || (host.active === best.active && host.turn < best.turn)) best = host
    best.active++
    best.turn = now
    return best
  }
}

function nanosecondsPerChoice(hostCount: number, choices: number, turnOf: (hosts: Host[]) => Turn): number {
  const random = new Random(1)
  const hostAt = (index: number): Host =>
    Object.assign(new Host(`http://host-${index}.test`, Infinity), { queued: Infinity, work: random.below(400) })
  const turn = turnOf(Array.from({ length: hostCount }, (_, index) => hostAt(index)))
  const busy: Host[] = []
  const start = performance.now()
  for (let now = 1; now <= choices; now++) {
    const worker = random.below(workers)
    busy[worker] = turn(busy[worker], now)
  }
  return ((performance.now() - start) * 1e6) / choices
}

function compare(name: string, choices: number, turnOf: (hosts: Host[]) => Turn): void {
  const [few, many] = [32, 10_000].map((count) =>
    median([1, 2, 3].map(() => nanosecondsPerChoice(count, choices, turnOf))),
  )
  const ratio = (many / few).toFixed(1)
  console.log(`${name.padEnd(20)}32 hosts ${few.toFixed(0)} ns, 10,000 hosts ${many.toFixed(0)} ns (${ratio}×)`)
}

for (const name of comparedSchedulers) compare(name, 500_000, (hosts) => ringsideTurn(name, hosts))
compare('the handout’s scan', 10_000, scanningTurn)
