import { isIP } from 'node:net'
import { unescape } from 'node:querystring'
import { setTimeout as sleep } from 'node:timers/promises'
import { Redis, type RedisOptions } from 'ioredis'
import { causeOf, isLocalNetworkBlock } from '#main/download/causes.ts'
import { bareName } from '#main/download/network/addresses.ts'
import { Trust } from '#main/download/network/trust.ts'
import { queueLabel } from '#shared/crawler/queue-address.ts'
import { ProblemError } from '#shared/problem.ts'

const connectMilliseconds = 5000
/** The time given to the user to answer macOS's question about the local network. */
const permissionMilliseconds = 3000

export const ignore = (): void => {}

/** Whether the promise was fulfilled in time. Commands to a server that is away wait for it without end. */
export async function within(milliseconds: number, promise: Promise<unknown>): Promise<boolean> {
  const late = Promise.withResolvers<boolean>()
  const timer = setTimeout(late.resolve, milliseconds, false)
  return Promise.race([promise.then(() => true), late.promise])
    .catch(() => false)
    .finally(() => clearTimeout(timer))
}

/** Only an error's code is passed on: its text may quote a command, and so a password. */
export function explainQueueError(error: unknown, queue: string): ProblemError {
  const { name, code, message = '' } = Object(error) as NodeJS.ErrnoException
  if (/^(WRONGPASS|NOAUTH)/.test(message)) return new ProblemError('queue-password', { queue })
  if (/^DENIED/.test(message)) return new ProblemError('queue-protected', { queue })
  if (name === 'ReplyError') return new ProblemError('queue-refused', { queue, detail: message.split(' ')[0] })
  if (isLocalNetworkBlock(error)) return ProblemError.from(causeOf(error, queue))
  const isCertificate = causeOf(error, '').code.startsWith('certificate-')
  return new ProblemError(isCertificate ? 'queue-certificate' : 'queue-unreachable', {
    queue,
    detail: code ?? 'EPROTO',
  })
}

function optionsOf(address: string, extraAuthorities: string[] | undefined): RedisOptions {
  const url = new URL(address)
  const host = bareName(url)
  const servername = isIP(host) ? undefined : host
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: unescape(url.username) || undefined,
    password: unescape(url.password) || process.env.RINGSIDE_QUEUE_PASSWORD || undefined,
    tls: url.protocol === 'rediss:' ? { secureContext: new Trust(extraAuthorities).load(), servername } : undefined,
    protocol: 2,
    keepAlive: 5000,
    connectTimeout: connectMilliseconds,
    disconnectTimeout: 0,
    maxRetriesPerRequest: null,
    retryStrategy: () => 250,
  }
}

async function attempt(address: string, extraAuthorities: string[] | undefined): Promise<Redis> {
  const redis = new Redis(optionsOf(address, extraAuthorities) as RedisOptions & { replyMapping?: undefined })
  const ready = Promise.withResolvers<unknown>()
  redis.on('error', ready.reject).once('ready', ready.resolve).once('close', ready.reject)
  const timer = setTimeout(ready.reject, connectMilliseconds, { code: 'ETIMEDOUT' })
  try {
    await ready.promise
    return redis
  } catch (error) {
    redis.disconnect()
    throw error
  } finally {
    clearTimeout(timer)
  }
}

/** The first connection must succeed. After it, the connection is made again for as long as it takes. */
export function connect(address: string, extraAuthorities: string[] | undefined): Promise<Redis> {
  return attempt(address, extraAuthorities)
    .catch(async (error: unknown) => {
      if (!isLocalNetworkBlock(error)) throw error
      await sleep(permissionMilliseconds)
      return attempt(address, extraAuthorities)
    })
    .catch((error: unknown) => Promise.reject(explainQueueError(error, queueLabel(address))))
}

/** Judges a server by its INFO. BullMQ's own check only warns on the console, at each connection, so it is skipped. */
export function requireFitServer(info: string, queue: string): void {
  const [, version, major, minor] = /^redis_version:((\d+)\.(\d+)[\d.]*)/m.exec(info) ?? []
  if (Number(major) * 100 + Number(minor) < 602) throw new ProblemError('queue-too-old', { queue, version })
  // The volatile policies evict only keys that expire. Those are leases, and a lost lease only repeats a batch.
  const [, policy] = /^maxmemory_policy:(allkeys-\w+)/m.exec(info) ?? []
  if (policy) throw new ProblemError('queue-evicts', { queue, policy })
}
