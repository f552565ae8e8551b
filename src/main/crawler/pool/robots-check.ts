import type { Problem } from '../../../shared/problem.ts'
import type { Sink } from '../download/message.ts'
import { hostOf } from '../download/target.ts'
import { maxRobotsBytes, robotsRules } from '../robots/rules.ts'
import { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import { closedMilliseconds, longestWaitSeconds, tooLongWait } from './setbacks.ts'
import type { Outcome, Task } from './task.ts'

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
  private readonly lane: Lane<Kind>
  private sink: MemorySink | undefined

  constructor(lane: Lane<Kind>, { authorization, publicOnly }: Pick<Task, 'authorization' | 'publicOnly'>) {
    super({ url: `${lane.origin}/robots.txt`, authorization, publicOnly, isPage: true })
    this.lane = lane
  }

  openSink(): Sink {
    // One byte more shows the parser that its last line was cut.
    return (this.sink = new MemorySink(maxRobotsBytes + 1))
  }

  /** Gives the host its rules, or closes it. Returns a problem that concerns only the errands that must stay public. */
  conclude({ head, problem }: Outcome, userAgent: string): Problem | undefined {
    const { lane } = this
    const now = performance.now()
    lane.isAskingRobots = false
    if (problem?.code === 'private-address' && this.redirects === 0) return problem

    const leadsNowhere = /^(redirect-|private-address)/.test(problem?.code ?? '')
    if (problem && !leadsNowhere && !problem.code.startsWith('http-')) {
      if (lane.closedUntil <= now) lane.close(problem, now + closedMilliseconds)
      return undefined
    }
    const status = leadsNowhere ? 404 : (head?.status ?? 503)
    const rules = robotsRules(status, this.sink?.body ?? new Uint8Array(), userAgent)
    if (rules.unreachable)
      lane.close(
        { code: 'robots-unreachable', values: { host: hostOf(lane.origin), status } },
        now + closedMilliseconds,
      )
    else if (rules.crawlDelaySeconds > longestWaitSeconds)
      lane.close(tooLongWait(lane.origin, rules.crawlDelaySeconds), Infinity)
    else {
      lane.rules = rules
      if (rules.crawlDelaySeconds > 0) lane.cap = 1
      lane.restUntil(now + rules.crawlDelaySeconds * 1000)
    }
    return undefined
  }
}
