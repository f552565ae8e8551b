import type { Problem } from '#shared/problem.ts'
import type { Sink } from '../message.ts'
import { maxRobotsBytes, robotsRules } from '../robots/rules.ts'
import { hostOf } from '../target.ts'
import { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import type { Task } from './task.ts'
import { longestWaitSeconds, tooLongWait } from './waits.ts'

/** Keeps the start of a body, up to `maxBytes`. */
export class MemorySink implements Sink {
  private readonly chunks: Buffer[] = []
  private room: number

  constructor(maxBytes: number) {
    this.room = maxBytes
  }

  get body(): Buffer {
    return Buffer.concat(this.chunks)
  }

  write(chunk: Buffer): boolean {
    this.chunks.push(Buffer.from(chunk.subarray(0, this.room)))
    this.room = Math.max(0, this.room - chunk.length)
    return this.room > 0
  }

  end(): void {}
  abort(): void {}
}

/** The request for a host's robots.txt, made on behalf of the first errand to need it. */
export class RobotsCheck<Kind extends Task> extends Errand<Kind> {
  readonly lane: Lane<Kind>
  private sink: MemorySink | undefined

  /** The host's links wait from now until `conclude`. */
  constructor(lane: Lane<Kind>, { authorization, publicOnly }: Pick<Task, 'authorization' | 'publicOnly'>) {
    super({ url: `${lane.origin}/robots.txt`, authorization, publicOnly, isPage: true, isRobots: true })
    this.lane = lane
    lane.isAskingRobots = true
  }

  openSink(): Sink {
    return (this.sink = robotsSink())
  }

  /** Gives the host its rules, or closes it. Returns the errands that end with the same problem, out of their queue. */
  conclude(problem: Problem | undefined, userAgent: string): Errand<Kind>[] {
    const { lane } = this
    const host = hostOf(lane.origin)
    const code = problem?.code ?? ''
    lane.isAskingRobots = false
    if (code === 'private-address' && this.redirects === 0) return this.takePublicOnly()
    if (lane.closedUntil > performance.now()) return []

    const leadsNowhere = /^(redirect-|private-address)/.test(code)
    if (/^(read-timeout|deadline-passed)$/.test(code)) lane.close({ code: 'robots-timeout', values: { host } })
    else if (problem && !leadsNowhere && !code.startsWith('http-')) lane.close(problem)
    else this.adopt(leadsNowhere ? 404 : Number(problem?.values?.status ?? 200), userAgent)
    return []
  }

  private adopt(status: number, userAgent: string): void {
    const { lane } = this
    const rules = robotsRules(status, this.sink?.body ?? new Uint8Array(), userAgent)
    if (rules.unreachable)
      return lane.close({ code: 'robots-unreachable', values: { host: hostOf(lane.origin), status } })
    if (rules.crawlDelaySeconds > longestWaitSeconds)
      return lane.close(tooLongWait(lane.origin, rules.crawlDelaySeconds), Infinity)
    lane.rules = rules
    if (rules.crawlDelaySeconds > 0) lane.cap = 1
    lane.restUntil(performance.now() + rules.crawlDelaySeconds * 1000)
  }

  /** The user's own links to a private address stay. */
  private takePublicOnly(): Errand<Kind>[] {
    const { queue } = this.lane
    const taken = []
    for (let errand; (errand = queue.next)?.publicOnly; queue.take()) taken.push(errand)
    return taken
  }
}

/** One byte more than the limit shows the parser that its last line was cut. */
export const robotsSink = (): MemorySink => new MemorySink(maxRobotsBytes + 1)
