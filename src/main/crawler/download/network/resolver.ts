import { type LookupAddress, promises as dns } from 'node:dns'
import { closeSync, openSync } from 'node:fs'
import { isIP } from 'node:net'
import { devNull } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { ProblemError } from '../../../../shared/problem.ts'
import { detailOf } from '../causes.ts'

export type Lookup = (name: string) => Promise<LookupAddress[]>

const maxAtOnce = 4
const maxNames = 20_000
const keepMilliseconds = 60_000
const pausesBetweenTries = [100, 400]

/** Look-ups that are shared, cached, bounded and retried, because home routers drop bursts of them. */
export class Resolver {
  private readonly lookup: Lookup
  private readonly answers = new Map<string, { addresses: Promise<LookupAddress[]>; expires: number }>()
  private readonly waiting: (() => void)[] = []
  private running = 0

  constructor(lookup: Lookup = (name) => dns.lookup(name, { all: true })) {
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

  /** Drops the look-ups that have not begun, which would keep the process alive. */
  close(): void {
    this.waiting.length = 0
  }

  private async askUntilSure(name: string): Promise<LookupAddress[]> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.ask(name)
      } catch (error) {
        // A resolver with no descriptor left says "not found". This throws the true cause.
        closeSync(openSync(devNull, 'r'))
        const isAbsent = /^(ENOTFOUND|ENODATA)$/.test(detailOf(error))
        if (tries >= (isAbsent ? 1 : pausesBetweenTries.length))
          throw new ProblemError(isAbsent ? 'dns-not-found' : 'dns-failed', { host: name })
        await sleep(pausesBetweenTries[tries])
      }
    }
  }

  private async ask(name: string): Promise<LookupAddress[]> {
    if (this.running < maxAtOnce) this.running++
    else await new Promise<void>((resolve) => this.waiting.push(resolve))
    try {
      return await this.lookup(name)
    } finally {
      const next = this.waiting.shift()
      if (next) next()
      else this.running--
    }
  }
}
