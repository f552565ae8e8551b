import { promises as dns } from 'node:dns'
import { isLoopbackAddress } from '#main/download/network/addresses.ts'
import type { Lookup } from '#main/download/network/name-service.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import { isLoopbackName, isOperated } from '#shared/lab/operator.ts'
import { ProblemError } from '#shared/problem.ts'

/** Failures are sustained once this many of the latest answers are such. */
const sustained = { failures: 5, answers: 20 }

/** Keeps a peak test on the hosts that the user may overload, and ends it early on any but this machine. */
export class PeakGuard {
  private readonly operator: readonly string[]
  private readonly latest: boolean[] = []
  private hasLeftThisMachine = false

  constructor(url: string, operator: readonly string[]) {
    this.operator = operator
    if (!this.admit(url)) throw new ProblemError('operator-needed', { host: new URL(url).hostname })
  }

  get isLocal(): boolean {
    return !this.hasLeftThisMachine
  }

  get mustStop(): boolean {
    return this.hasLeftThisMachine && this.latest.filter(Boolean).length >= sustained.failures
  }

  /** To be asked of every URL before it is requested, redirects included. */
  admit(url: string): boolean {
    const { hostname } = new URL(url)
    if (isLoopbackName(hostname)) return true
    if (!isOperated(hostname, this.operator)) return false
    this.hasLeftThisMachine = true
    return true
  }

  onAnswer(isFailure: boolean): void {
    if (this.latest.push(isFailure) > sustained.answers) this.latest.shift()
  }
}

/** A proxy is a server that nobody has vouched for, and a resolver may say anything of `localhost`. */
export function peakNetwork(lookup: Lookup = (name) => dns.lookup(name, { all: true })): NetworkSettings {
  return {
    direct: true,
    keepAlive: false,
    async lookup(name) {
      const all = await lookup(name)
      const addresses = isLoopbackName(name) ? all.filter(({ address }) => isLoopbackAddress(address)) : all
      if (addresses.length === 0) throw Object.assign(new Error(name), { code: 'ENOTFOUND' })
      return addresses
    },
  }
}
