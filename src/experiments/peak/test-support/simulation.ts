import { Random } from '#shared/random.ts'
import { type Attempt } from '../attempts.ts'
import { conclude } from '../conclusion.ts'
import { Inquiry } from '../inquiry/inquiry.ts'
import type { Line } from '../inquiry/line.ts'
import { ramps } from '../run.ts'

/** An access policy. `enter` gives the seconds for which a request is kept waiting, or nothing to refuse it. */
export interface Policy {
  enter(now: number): number | undefined
  leave?(): void
}

export interface World {
  policy: Policy
  seed: number
  latency?: number
  jitter?: number
  downloadSeconds?: number
  /** How long the server goes on counting a connection that the client closed. */
  noticeSeconds?: number
  /** Both sides stop for up to this long, a few times a second. */
  stallSeconds?: number
  /** Requests beyond this many wait for a download to end. */
  servedAtOnce?: number
}

class Agenda {
  now = 0
  private readonly events: { time: number; act(): void }[] = []

  at(time: number, act: () => void) {
    let low = 0
    for (let high = this.events.length; low < high;) {
      const middle = (low + high) >> 1
      if (this.events[middle].time > time) low = middle + 1
      else high = middle
    }
    this.events.splice(low, 0, { time, act })
  }

  runUntil(time: number) {
    while (this.events.length > 0 && this.events.at(-1)!.time <= time) {
      const event = this.events.pop()!
      this.now = Math.max(this.now, event.time)
      event.act()
    }
    this.now = time
  }
}

/** Gives the first moment, from a time on, at which one side is not stalled. */
function stalls(random: Random, longest: number) {
  const lengths: number[] = []
  return (time: number) => {
    const slot = Math.floor(time / 0.4)
    while (lengths.length <= slot) lengths.push(longest * random.next() ** 2)
    return Math.max(time, slot * 0.4 + lengths[slot])
  }
}

/** A whole peak test with its default settings, in simulated time. */
export async function simulate(world: World, strategy: keyof typeof ramps, connections = 2048) {
  const { policy, seed, latency = 0.0003, jitter = 0, downloadSeconds = 10, noticeSeconds = 0 } = world
  const { stallSeconds = 0, servedAtOnce = Infinity } = world
  const random = new Random(seed, 1)
  const [client, server] = [2, 3].map((stream) => stalls(new Random(seed, stream), stallSeconds))
  const agenda = new Agenda()
  const closers = new Map<Attempt, () => void>()
  const waiting: (() => void)[] = []
  let serving = 0
  let sendsAt = 0

  function request(isHeld: boolean, timeout = Infinity): Attempt {
    sendsAt = client(Math.max(agenda.now, sendsAt) + 0.0002)
    const attempt: Attempt = { url: '', sentAt: sendsAt }
    let state: 'new' | 'entered' | 'served' | 'gone' = 'new'
    const see = (time: number, act: () => void) => agenda.at(client(time), () => closers.has(attempt) && act())
    const release = () => {
      if (state === 'entered' || state === 'served') policy.leave?.()
      if (state === 'served') serving--
      state = 'gone'
      while (serving < servedAtOnce && waiting.length > 0) waiting.shift()!()
    }
    const end = (cause?: Attempt['cause']) => {
      Object.assign(attempt, { endedAt: agenda.now, cause })
      closers.delete(attempt)
      agenda.at(server(Math.max(agenda.now, attempt.sentAt) + noticeSeconds + 1e-6), release)
    }
    closers.set(attempt, end)
    const answerAt = () => agenda.now + latency + random.between(-jitter, jitter)
    const serve = () => {
      if (state === 'gone') return
      state = 'served'
      serving++
      const time = answerAt()
      see(time, () => {
        attempt.acceptedAt = agenda.now
        if (!isHeld) end()
      })
      agenda.at(time + downloadSeconds, release)
      see(time + downloadSeconds, end)
    }
    agenda.at(server(attempt.sentAt), () => {
      const wait = policy.enter(agenda.now)
      if (wait === undefined) return see(answerAt(), () => end('rejected'))
      state = 'entered'
      agenda.at(agenda.now + wait, () => (serving < servedAtOnce ? serve() : waiting.push(serve)))
    })
    if (timeout < Infinity) see(attempt.sentAt + timeout, () => attempt.acceptedAt === undefined && end('timeout'))
    return attempt
  }

  const attempts = Array.from({ length: connections }, (_, index) => {
    agenda.runUntil(8 * ramps[strategy](index / connections))
    return request(true, 15)
  })
  agenda.at(agenda.now + 20, () => attempts.forEach((attempt) => closers.get(attempt)?.()))
  const line: Line = {
    now: () => agenda.now,
    sleep: async (seconds) => agenda.runUntil(client(Math.max(sendsAt, agenda.now + Math.max(0.001, seconds)))),
    open: request,
    hangUp: async () => closers.forEach((close) => close()),
  }
  let ended = 0
  const isOver = () => {
    while (ended < connections && attempts[ended].endedAt !== undefined) ended++
    return ended === connections
  }
  const inquiry = new Inquiry({ attempts, isOver }, 20)
  await inquiry.run(line)
  const circumstances = { isLocal: true, isCancelled: false, connections, rampSeconds: strategy === 'burst' ? 0 : 8 }
  return { ...conclude(attempts, inquiry, circumstances), seconds: agenda.now }
}
