import type { LookupAddress } from 'node:dns'
import { closeSync, openSync } from 'node:fs'
import { isIP } from 'node:net'
import { devNull } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { ProblemError } from '#shared/problem.ts'
import { isAbsent, type Lookup, NameService, untilAborted } from './name-service.ts'

/** Look-ups at once start at the first, and rise while none is dropped. */
const atOnce = { first: 4, most: 64 }
/** After this a look-up is taken for that of a dead name, and makes room for another. */
const slowMilliseconds = 250
const limitMilliseconds = 10_000
const maxNames = 20_000
const keepMilliseconds = 60_000
const pausesBetweenTries = [100, 400]

/** Look-ups that are shared, cached, bounded and retried, because home routers drop bursts of them. */
export class Resolver {
  private readonly lookup: Lookup
  private readonly answers = new Map<string, { addresses: Promise<LookupAddress[]>; expires: number }>()
  private readonly waiting: (() => void)[] = []
  private readonly asking = new Set<AbortController>()
  private running = 0
  private room = atOnce.first
  private hasDropped = false
  private isClosed = false

  constructor(lookup: Lookup = new NameService().lookup) {
    this.lookup = lookup
  }

  resolve(name: string): Promise<LookupAddress[]> {
    const family = isIP(name)
    if (family) return Promise.resolve([{ address: name, family }])
    const known = this.answers.get(name)
    if (known && known.expires > performance.now()) return known.addresses

    if (this.answers.size >= maxNames) this.answers.clear()
    const answer = { addresses: this.askUntilSure(name), expires: Infinity }
    const keep = (milliseconds: number): number => (answer.expires = performance.now() + milliseconds)
    answer.addresses.then(
      () => keep(keepMilliseconds),
      (error: Partial<ProblemError>) => keep(error.problem?.code === 'dns-not-found' ? keepMilliseconds : 0),
    )
    this.answers.set(name, answer)
    return answer.addresses
  }

  /** Drops every look-up, since it would keep the process alive. */
  close(): void {
    this.isClosed = true
    this.waiting.length = 0
    for (const asking of this.asking) asking.abort()
  }

  private async askUntilSure(name: string): Promise<LookupAddress[]> {
    for (let tries = 0; ; tries++) {
      const start = performance.now()
      try {
        const addresses = await this.ask(name)
        if (tries > 0) this.onDropped()
        return addresses
      } catch (error) {
        // A resolver with no descriptor left says "not found". This throws the true cause.
        closeSync(openSync(devNull, 'r'))
        const hasTimedOut = this.isClosed || performance.now() - start > limitMilliseconds / 2
        if (hasTimedOut || tries >= (isAbsent(error) ? 1 : pausesBetweenTries.length))
          throw new ProblemError(isAbsent(error) ? 'dns-not-found' : 'dns-failed', { host: name })
        await sleep(pausesBetweenTries[tries])
      }
    }
  }

  /** A name that failed and then resolved was lost in a burst. */
  private onDropped(): void {
    this.hasDropped = true
    this.room = Math.max(atOnce.first, this.room / 2)
  }

  private async ask(name: string): Promise<LookupAddress[]> {
    if (this.running < Math.floor(this.room)) this.running++
    else await new Promise<void>((resolve) => this.waiting.push(resolve))
    if (this.isClosed) throw new ProblemError('job-cancelled')
    const asking = new AbortController()
    this.asking.add(asking)
    let holdsRoom = true
    const leaveRoom = (mayGrow: boolean): void => {
      if (holdsRoom) this.makeRoom(mayGrow)
      holdsRoom = false
    }
    const timers = [setTimeout(leaveRoom, slowMilliseconds, true), setTimeout(() => asking.abort(), limitMilliseconds)]
    try {
      const addresses = await untilAborted(this.lookup(name, asking.signal), asking.signal)
      leaveRoom(true)
      return addresses
    } finally {
      leaveRoom(false)
      timers.forEach(clearTimeout)
      this.asking.delete(asking)
      asking.abort()
    }
  }

  private makeRoom(mayGrow: boolean): void {
    this.running--
    if (mayGrow) this.room = Math.min(atOnce.most, this.room + (this.hasDropped ? 1 / this.room ** 2 : 1))
    for (; this.running < Math.floor(this.room) && this.waiting.length > 0; this.running++) this.waiting.shift()?.()
  }
}
