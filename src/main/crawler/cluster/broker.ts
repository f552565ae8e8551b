import { Queue } from 'bullmq'
import type { Redis } from 'ioredis'
import { joinAddress, queueLabel } from '#shared/crawler/queue-address.ts'
import { ProblemError } from '#shared/problem.ts'
import { connect, explainQueueError, ignore, requireFitServer, within } from './connection.ts'
import { identifier, type Message, messageSchemas, type Notice, type Topic } from './protocol.ts'

const prefix = 'ringside'
const answerMilliseconds = 30_000
const noticesKey = `${prefix}:crawls`
const restsKey = (crawl: string): string => `${prefix}:${crawl}:rests`

// Rests are timed by the server's clock, since the machines' own may differ.
const dropPastRests = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)`
const addRest = `${dropPastRests} redis.call('ZADD', KEYS[1], 'GT', now + ARGV[2], ARGV[1])`
const readRests = `${dropPastRests} return {now, redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')}`

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Where coordinators and workers find one another. The work itself is in BullMQ, one queue for each crawl. */
export class Broker {
  readonly redis: Redis
  /** The address, without its password. */
  readonly label: string
  /** For a worker's command, with a word in place of the password. */
  readonly joinAddress: string
  readonly subscriber: Redis
  private readonly listeners = new Map<string, (message: unknown) => void>()

  static async open(address: string, extraAuthorities: string[] | undefined): Promise<Broker> {
    const broker = new Broker(await connect(address, extraAuthorities), address)
    try {
      // A server that does not let this user ask is taken on trust.
      requireFitServer(await broker.answer(broker.redis.info().catch(() => '')), broker.label)
      return broker
    } catch (error) {
      broker.close()
      throw error
    }
  }

  private constructor(redis: Redis, address: string) {
    // Each crawl adds a few listeners. BullMQ adds to this limit, so 0 would not lift it.
    this.redis = redis.setMaxListeners(1000)
    this.label = queueLabel(address)
    this.joinAddress = joinAddress(address, !!redis.options.password)
    this.subscriber = redis.duplicate().on('error', ignore)
    this.subscriber.on('message', (channel, text) => this.listeners.get(channel)?.(parseJson(text)))
  }

  /** For BullMQ's classes. */
  get options(): { connection: Redis; prefix: string } {
    return { connection: this.redis, prefix }
  }

  /** Waits for commands without which nothing can start, but not for a server that has gone. */
  async answer<Value>(commands: Promise<Value>): Promise<Value> {
    if (!(await within(answerMilliseconds, commands.catch(ignore))))
      throw new ProblemError('queue-lost', { queue: this.label })
    return commands.catch((error: unknown) => Promise.reject(explainQueueError(error, this.label)))
  }

  async listen<Name extends Topic>(topic: Name, crawl: string, hear: (message: Message<Name>) => void): Promise<void> {
    const channel = this.channel(topic, crawl)
    this.listeners.set(channel, (message) => {
      const parsed = messageSchemas[topic].safeParse(message)
      if (parsed.success) hear(parsed.data as Message<Name>)
    })
    await this.subscriber.subscribe(channel)
  }

  stopListening(topic: Topic, crawl: string): void {
    const channel = this.channel(topic, crawl)
    this.listeners.delete(channel)
    this.subscriber.unsubscribe(channel).catch(ignore)
  }

  /** Says nothing while the server is away: it would be stale on its return. */
  tell<Name extends Topic>(topic: Name, crawl: string, message: Message<Name>): void {
    if (this.redis.status === 'ready')
      this.redis.publish(this.channel(topic, crawl), JSON.stringify(message)).catch(ignore)
  }

  async post(crawl: string, notice: Notice): Promise<void> {
    await this.redis.hset(noticesKey, crawl, JSON.stringify(notice))
  }

  /** By crawl, and not yet checked. */
  async notices(): Promise<Map<string, unknown>> {
    const entries = Object.entries(await this.redis.hgetall(noticesKey))
    const named = entries.filter(([crawl]) => identifier.safeParse(crawl).success)
    return new Map(named.map(([crawl, text]) => [crawl, parseJson(text)]))
  }

  /** Has every worker leave a host alone, those that join later included. */
  shareRest(crawl: string, rest: Message<'rest'>): void {
    this.tell('rest', crawl, rest)
    this.redis.eval(addRest, 1, restsKey(crawl), rest.origin, Math.ceil(rest.milliseconds)).catch(ignore)
  }

  async rests(crawl: string): Promise<Message<'rest'>[]> {
    const [now, pairs] = (await this.redis.eval(readRests, 1, restsKey(crawl))) as [number, string[]]
    return pairs.flatMap((origin, at) =>
      at % 2 ? [] : (messageSchemas.rest.safeParse({ origin, milliseconds: Number(pairs[at + 1]) - now }).data ?? []),
    )
  }

  /** Ends a crawl for its workers. */
  async withdraw(crawl: string): Promise<void> {
    const removed = this.redis.hdel(noticesKey, crawl)
    this.tell('notices', '', null)
    await removed
  }

  /** Removes all that a crawl has in the server. */
  async erase(crawl: string): Promise<void> {
    const queue = new Queue(crawl, { ...this.options, skipMetasUpdate: true, skipVersionCheck: true })
    try {
      await queue.on('error', ignore).obliterate({ force: true })
      await this.redis.del(restsKey(crawl), queue.toKey('marker'), queue.toKey('stalled'))
    } finally {
      await queue.close()
    }
  }

  close(): void {
    this.redis.disconnect()
    this.subscriber.disconnect()
  }

  /** Channels are common to all of a server's databases. */
  private channel(topic: Topic, crawl: string): string {
    return `${prefix}:${this.redis.options.db}:${topic}:${crawl}`
  }
}
