import { Clock } from '#main/clock.ts'
import { discardSink } from '#main/download/message.ts'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import type { Plan, Session } from '#main/lab/session/session.ts'
import { secondsSince } from '#main/lab/session/statistics.ts'
import { ProblemError } from '#shared/problem.ts'
import { type Attempt, errorCauseOf } from '../attempts.ts'

/** Ends an inquiry from within: it was cancelled, ran out of time, or cannot trust what it would see next. */
export class Interruption extends Error {}

/** The inquiry's way to the server. Times are in seconds. */
export interface Line {
  now(): number
  /** Rejects with an `Interruption` once the inquiry must end. */
  sleep(seconds: number): Promise<void>
  /** A request on a new connection, whose record fills in as time passes. Unless held, it is closed at its answer. */
  open(isHeld: boolean): Attempt
  /** Closes every connection. */
  hangUp(): Promise<void>
}

/** This machine was held up for so long that a trial's timing says nothing of the server. */
export class Stall extends Interruption {}

/** The trials allow for shorter stalls. */
const longestStallSeconds = 0.25

/** The same line, whose `sleep` rejects with a `Stall` if it wakes far too late. */
export function watchedForStalls(line: Line): Line {
  async function sleep(seconds: number): Promise<void> {
    const due = line.now() + seconds
    await line.sleep(seconds)
    if (line.now() > due + longestStallSeconds) throw new Stall()
  }
  return { ...line, sleep }
}

interface Call extends Attempt {
  isHeld: boolean
}

export interface LineSettings {
  url: string
  /** The origin of times, from `performance.now()`. */
  start: number
  seconds: number
  plan: Pick<Plan<Attempt>, 'network' | 'isFree' | 'mayFollow'>
  mayGoOn(): boolean
  onOpen(): void
}

/** Longer sleeps are left to a timer that Cancel ends. */
const preciseSeconds = 0.05

/** Lends a line of real sockets, whose requests are in none of the session's counts. */
export async function withLine(
  session: Session,
  { url, start, seconds, plan, mayGoOn, onOpen }: LineSettings,
  use: (line: Line) => Promise<void>,
): Promise<void> {
  const clock = await Clock.calibrated()
  const now = (): number => secondsSince(start)
  const calls = new Set<Call>()
  let isShort = false
  const callPlan: Plan<Call> = {
    ...plan,
    network: { ...plan.network, idleSeconds: seconds },
    workers: 65_536,
    seconds,
    isAside: true,
    onReply: (call, _, { timings }) => (call.sentAt = (timings.secured - start) / 1000),
    openSink(call) {
      call.acceptedAt = now()
      if (!call.isHeld) throw new ProblemError('job-cancelled')
      return discardSink
    },
    onMeasure(call, { failure }) {
      call.endedAt = now()
      calls.delete(call)
      if (failure && call.acceptedAt === undefined) call.cause = errorCauseOf(failure.problem, true)
      isShort ||= call.cause === 'local'
    },
  }

  /** Closing its pool is the way to end a download that sends nothing. */
  async function openPool(): Promise<{ pool: WorkerPool<Call>; close(): Promise<unknown> }> {
    const opened = Promise.withResolvers<{ pool: WorkerPool<Call>; stop(): void }>()
    const done = Promise.withResolvers<void>()
    const running = session.run(callPlan, (pool, { stop }) => (opened.resolve({ pool, stop }), done.promise))
    running.catch(opened.reject)
    const { pool, stop } = await opened.promise
    return { pool, close: () => (stop(), done.resolve(), running) }
  }

  await session.run({ workers: 1, seconds, isAside: true }, async (_, { wait }) => {
    let current = await openPool()
    const line: Line = {
      now,
      async sleep(length) {
        if (length > preciseSeconds) await wait(length * 1000)
        else await new Promise<void>((resolve) => clock.at(performance.now() + length * 1000, resolve))
        if (current.pool.isClosed || isShort || !mayGoOn() || now() > deadline) throw new Interruption()
      },
      open(isHeld) {
        const call: Call = { url, sentAt: now(), isHeld }
        calls.add(call)
        current.pool.add(call)
        onOpen()
        return call
      },
      async hangUp() {
        await current.close()
        for (const call of calls) call.endedAt = now()
        calls.clear()
        current = await openPool()
      },
    }
    const deadline = now() + seconds - 1
    await use(line).finally(() => current.close())
  })
}
