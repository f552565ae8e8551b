// Servers and a line in simulated time. Only the sockets are left out: the pool, its policy and its clocks are real.
import type { Dispatcher } from 'undici'
import { vi } from 'vitest'
import { Dialer } from '../network/dialer.ts'
import type { PoolOptions } from '../pool/options.ts'
import { WorkerPool } from '../pool/pool.ts'
import type { Task, TaskResult } from '../pool/task.ts'
import { poolDefaults } from './fetch-all.ts'

export interface Answer {
  /** `down` refuses the connection, `reset` closes it, `mute` says nothing, and `no-descriptor` is our own failure. */
  status: number | 'down' | 'reset' | 'mute' | 'no-descriptor'
  retryAfter?: number
  location?: string
  /** In place of `bytes`. */
  text?: string
  /** Before the head, in milliseconds. */
  delay?: number
  bytes?: number
  /** The most that the server itself sends. */
  bytesPerSecond?: number
}

export interface Visit {
  host: string
  /** The number in the link's path; -1 for robots.txt. */
  link: number
  /** Seconds since the start. */
  at: number
  /** The host's other requests under way. */
  open: number
  /** Names and values in turn. */
  headers: string[]
}

export type Server = (visit: Visit) => Answer | undefined

export const linksOf = (count: number, host = 'a'): string[] =>
  Array.from({ length: count }, (_, index) => `http://${host}.test/${index}`)

export function quota(requests: number, seconds: number, refusal: Answer = { status: 429 }): Server {
  let [window, used] = [0, 0]
  return ({ at, link }) => {
    if (window !== (window = Math.floor(at / seconds))) used = 0
    return link >= 0 && ++used > requests ? refusal : undefined
  }
}

export function bucket(secondsPerToken: number, size: number, refusal: Answer = { status: 503 }): Server {
  let [tokens, filledAt] = [size, 0]
  return ({ at }) => {
    tokens = Math.min(size, tokens + (at - filledAt) / secondsPerToken)
    filledAt = at
    return tokens < 1 ? refusal : void tokens--
  }
}

export const outage =
  (from: number, seconds: number, answer: Answer): Server =>
  ({ at }) =>
    at >= from && at < from + seconds ? answer : undefined

export const broken =
  (isBroken: (link: number) => boolean, answer: Answer): Server =>
  ({ link }) =>
    link >= 0 && isBroken(link) ? answer : undefined

/** The first that has something to say answers. */
export const firstOf =
  (...servers: Server[]): Server =>
  (visit) =>
    servers.reduce<Answer | undefined>((answer, server) => answer ?? server(visit), undefined)

interface Transfer {
  left: number
  bytesPerSecond: number
  send(bytes: number): void
  end(): void
}

const stepMilliseconds = 100
const zeros = Buffer.alloc(10_000_000)
const errorCodes = { down: 'ECONNREFUSED', reset: 'ECONNRESET', 'no-descriptor': 'EMFILE' }
const errorOf = (code: string): Error => Object.assign(new Error(code), { code })

class Web {
  readonly visits: (Visit & Answer)[] = []
  readonly open = new Map<string, number>()
  private readonly transfers = new Set<Transfer>()
  private readonly server: Server
  private readonly lineSpeed: number
  private readonly startedAt = performance.now()

  constructor(server: Server, lineSpeed: number) {
    this.server = server
    this.lineSpeed = lineSpeed
  }

  get seconds(): number {
    return (performance.now() - this.startedAt) / 1000
  }

  /** A connection for one request. */
  connect(origin: string) {
    const socket = { destroyed: false, destroy: () => {}, pause() {}, resume() {} }
    const get = (path: string, headers: string[], _: unknown, handler: Required<Dispatcher.DispatchHandler>): void => {
      const link = path === '/robots.txt' ? -1 : Number(path.slice(1))
      socket.destroy = this.answer(origin.slice(7, -5), link, headers, handler)
      socket.destroyed = true
    }
    return { origin, socket, isPublic: true, requests: 0, get, expectBody() {} }
  }

  /** Gives the function that ends the exchange. */
  private answer(
    host: string,
    link: number,
    headers: string[],
    handler: Required<Dispatcher.DispatchHandler>,
  ): () => void {
    const visit = { host, link, at: this.seconds, open: this.open.get(host) ?? 0, headers }
    const answer = this.server(visit) ?? { status: link < 0 ? 404 : 200 }
    const { status, retryAfter, location, text, delay = 30, bytes = 0, bytesPerSecond = Infinity } = answer
    const controller = undefined as never
    this.visits.push({ ...visit, ...answer })
    this.open.set(host, visit.open + 1)
    let isOver = false
    const close = (): void => {
      if (!isOver) this.open.set(host, this.open.get(host)! - 1)
      isOver = true
      this.transfers.delete(transfer)
    }
    const transfer: Transfer = {
      left: bytes,
      bytesPerSecond,
      send: (count) => handler.onResponseData(controller, zeros.subarray(0, count)),
      end: () => (close(), handler.onResponseEnd(controller, {})),
    }
    setTimeout(() => {
      if (isOver || status === 'mute') return
      if (typeof status === 'string') return handler.onResponseError(controller, errorOf(errorCodes[status]))
      handler.onResponseStart(controller, status, { 'retry-after': retryAfter?.toString(), location })
      if (text) handler.onResponseData(controller, Buffer.from(text))
      if (bytes === 0) transfer.end()
      else this.transfers.add(transfer)
    }, delay)
    return close
  }

  /** Shares the line equally. What a slow server leaves goes to the others. */
  carry(): void {
    const transfers = [...this.transfers].sort((a, b) => a.bytesPerSecond - b.bytesPerSecond)
    let room = (this.lineSpeed * stepMilliseconds) / 1000
    for (const [index, transfer] of transfers.entries()) {
      const offered = (transfer.bytesPerSecond * stepMilliseconds) / 1000
      const count = Math.ceil(Math.min(transfer.left, offered, room / (transfers.length - index)))
      room -= count
      transfer.send(count)
      if ((transfer.left -= count) === 0) transfer.end()
    }
  }
}

export interface Simulation extends Partial<PoolOptions> {
  /** In bytes a second. */
  lineSpeed?: number
  /** Adds tasks of its own. */
  feed?: (pool: WorkerPool) => void
}

const longestCrawlSeconds = 20_000

/** Crawls with the command's defaults. Fails if the crawl does not end. */
export async function simulateCrawl(urls: string[], server: Server, options: Simulation = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  const web = new Web(server, options.lineSpeed ?? 1e7)
  const { dial } = Dialer.prototype
  // A spy would remember every call.
  Dialer.prototype.dial = async (origin) => web.connect(origin) as never
  const results = new Map<string, TaskResult>()
  const pool = new WorkerPool({
    ...poolDefaults,
    workers: 64,
    onResult: ({ url }: Task, result) => results.set(url, result),
    ...options,
    network: { keepAlive: false, readBufferBytes: 1, ...options.network },
  })
  try {
    for (const url of urls) pool.add({ url })
    options.feed?.(pool)
    setInterval(() => web.carry(), stepMilliseconds)
    while (pool.unfinished > 0 && !pool.isClosed) {
      if (web.seconds > longestCrawlSeconds) throw new Error('The crawl does not end.')
      for (let turn = 0; turn < 4; turn++) await undefined
      vi.advanceTimersToNextTimer()
    }
    await pool.drain()
    const causes: Record<string, number> = {}
    for (const { problem } of results.values())
      causes[problem?.code ?? 'saved'] = (causes[problem?.code ?? 'saved'] ?? 0) + 1
    const { visits, seconds } = web
    const refusals = visits.filter(({ status }) => status === 429 || status === 503).length
    return { results, causes, visits, refusals, seconds, workers: pool.workers }
  } finally {
    pool.close()
    Dialer.prototype.dial = dial
    vi.useRealTimers()
  }
}
