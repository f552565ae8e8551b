import { getServers, type LookupAddress, promises as dns } from 'node:dns'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { detailOf } from '../causes.ts'

/** `signal` says that the answer is not wanted any more. */
export type Lookup = (name: string, signal?: AbortSignal) => Promise<LookupAddress[]>

export interface NameSources {
  system: Lookup
  servers(): string[]
  hostsFile: string
}

/** The system runs two look-ups at once, and one that has begun cannot be stopped, not even to quit. */
const systemSlots = 2
/** With more names than this waiting for the system, the DNS server's word is enough. */
const shortBacklog = 8
const secondOpinionMilliseconds = 1000
/** One family's addresses wait this long for the other's, which some routers never send. */
const otherFamilyMilliseconds = 300
const queryOptions = { timeout: 1000, tries: 6 }
/** How long the servers may say nothing before they are tested, and how long their silence is then remembered. */
const silenceMilliseconds = { allowed: 1500, remembered: 60_000 }

export const isAbsent = (error: unknown): boolean => /^(ENOTFOUND|ENODATA)$/.test(detailOf(error))
const isUnanswered = (error: unknown): boolean => /^(ETIMEOUT|ECONNREFUSED)$/.test(detailOf(error))

const machine: NameSources = {
  system: (name) => dns.lookup(name, { all: true }),
  servers: getServers,
  hostsFile:
    process.platform === 'win32' ? join(process.env.SystemRoot ?? '', 'System32/drivers/etc/hosts') : '/etc/hosts',
}

function namesIn(hostsFile: string): Set<string> {
  try {
    return new Set(readFileSync(hostsFile, 'utf8').toLowerCase().replace(/#.*/g, '').split(/\s+/))
  } catch {
    return new Set()
  }
}

/**
 * Asks the DNS servers directly, since any number of such queries can run at once and be cancelled. The system, which
 * alone knows of the hosts file, of `.local` and of a VPN's names, is asked only what it should answer promptly.
 */
export class NameService {
  private readonly sources: NameSources
  private hostsNames: Set<string> | undefined
  /** Kept while it is in use, so that a change of network is seen afterwards. */
  private channel: dns.Resolver | undefined
  private wanted = 0
  private silentUntil = 0
  private haveServersAnswered = false
  private readonly backlog: (() => void)[] = []
  private systemLookups = 0

  constructor(sources: Partial<NameSources> = {}) {
    this.sources = { ...machine, ...sources }
  }

  readonly lookup: Lookup = async (name, signal) => {
    this.hostsNames ??= namesIn(this.sources.hostsFile)
    const bare = name.replace(/\.$/, '')
    const isLocal = !bare.includes('.') || /\.(local|localhost)$/.test(bare) || this.hostsNames.has(bare)
    if (isLocal) return this.askSystem(name, signal)
    if (performance.now() < this.silentUntil) return this.askSystemAlone(name, signal)

    const answer = this.query((channel) => addressesOf(channel, name), signal)
    if (!(await this.doServersAnswer(answer, signal))) {
      this.silentUntil = performance.now() + silenceMilliseconds.remembered
      return this.askSystemAlone(name, signal)
    }
    this.haveServersAnswered = true
    let addresses: LookupAddress[]
    try {
      addresses = await answer
    } catch (error) {
      // A name that its own servers fail would hold the system up just as long.
      if (isUnanswered(error) || detailOf(error) === 'ESERVFAIL') throw error
      return this.askSystem(name, signal)
    }
    if (this.backlog.length >= shortBacklog) return addresses
    // A VPN may give a public name another address.
    const opinion = this.askSystem(name, signal).catch(() => addresses)
    return Promise.race([opinion, sleep(secondOpinionMilliseconds, addresses, { ref: false })])
  }

  /** They do not where a firewall or a VPN lets only the system's own resolver through. */
  private async doServersAnswer(answer: Promise<unknown>, signal: AbortSignal | undefined): Promise<boolean> {
    const isHeard = (query: Promise<unknown>): Promise<boolean> =>
      Promise.race([
        query.then(
          () => true,
          (error: unknown) => !isUnanswered(error),
        ),
        sleep(silenceMilliseconds.allowed, false, { ref: false }),
      ])
    return (await isHeard(answer)) || isHeard(this.query((channel) => channel.resolveNs('.'), signal))
  }

  private async query<Answer>(ask: (channel: dns.Resolver) => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    signal?.throwIfAborted()
    if (!this.channel) (this.channel = new dns.Resolver(queryOptions)).setServers(this.sources.servers())
    this.wanted++
    try {
      return await untilAborted(ask(this.channel), signal)
    } finally {
      if (--this.wanted === 0) {
        this.channel.cancel()
        this.channel = undefined
      }
    }
  }

  /** Servers that have fallen silent may mean a lost line, with which macOS and Windows say that no name exists. */
  private async askSystemAlone(name: string, signal: AbortSignal | undefined): Promise<LookupAddress[]> {
    try {
      return await this.askSystem(name, signal)
    } catch (error) {
      throw this.haveServersAnswered && isAbsent(error) ? new Error('The DNS servers are silent.') : error
    }
  }

  private async askSystem(name: string, signal: AbortSignal | undefined): Promise<LookupAddress[]> {
    if (this.systemLookups < systemSlots) this.systemLookups++
    else await new Promise<void>((resolve) => this.backlog.push(resolve))
    try {
      signal?.throwIfAborted()
      return await this.sources.system(name)
    } finally {
      const next = this.backlog.shift()
      if (next) next()
      else this.systemLookups--
    }
  }
}

async function addressesOf(channel: dns.Resolver, name: string): Promise<LookupAddress[]> {
  const answers = [channel.resolve4(name), channel.resolve6(name)].map(async (answer, index) =>
    (await answer).map((address) => ({ address, family: index === 0 ? 4 : 6 })),
  )
  await Promise.any(answers).catch(() => answers[0])
  const late = sleep(otherFamilyMilliseconds, [], { ref: false })
  return (await Promise.all(answers.map((answer) => Promise.race([answer.catch(() => []), late])))).flat()
}

export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error), { once: true })
    work.then(resolve, reject)
  })
}
