import type { LookupAddress } from 'node:dns'
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { connect, isIP, type LookupFunction, type OnReadOpts, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { ProblemError } from '#shared/problem.ts'
import { causeOf, detailOf, isLocalNetworkBlock } from '../causes.ts'
import type { Timings } from '../message.ts'
import type { NetworkSettings, SocketEvent } from '../settings.ts'
import { basicAuthorization } from '../target.ts'
import { bareName, isPrivateAddress } from './addresses.ts'
import { Connection } from './connection.ts'
import { findProxy, portOf } from './proxy.ts'
import { Resolver } from './resolver.ts'
import { SocketRelay } from './socket-relay.ts'
import { Trust } from './trust.ts'

/** Whoever waits for a connection. It gives up by destroying `socket`, or by being `done` before there is one. */
export interface Caller {
  readonly timings: Timings
  readonly done: boolean
  socket: Socket | undefined
  /** Waits for the DNS. */
  lookUp<Answer>(answer: Promise<Answer>): Promise<Answer>
}

/** The time given to the user to answer macOS's question about the local network. */
const permissionMilliseconds = 3000

const ignore = (): void => {}
const serverName = (url: URL): string | undefined => (isIP(bareName(url)) ? undefined : url.hostname.replace(/\.$/, ''))

/** Opens connections: proxy, DNS, the private-address guard, TCP and TLS, each step timed. */
export class Dialer {
  readonly resolver: Resolver
  /** Those that are open or opening. */
  readonly sockets = new Set<Socket>()
  private readonly settings: NetworkSettings
  private readonly trust: Trust
  /** Every socket reads into it. */
  private readonly readBuffer: Buffer
  private readonly isPrivate: (address: string) => boolean
  private permission: Promise<void> | undefined

  constructor(settings: NetworkSettings, readBufferBytes: number) {
    this.settings = settings
    this.resolver = new Resolver(settings.lookup)
    this.trust = new Trust(settings.extraAuthorities)
    this.readBuffer = Buffer.allocUnsafeSlow(readBufferBytes)
    this.isPrivate = settings.isPrivateAddress ?? isPrivateAddress
  }

  async dial(origin: string, publicOnly: boolean, caller: Caller): Promise<Connection> {
    const url = new URL(origin)
    if (url.protocol === 'https:') {
      // Reading the authorities, the first time, is no part of the server's delay.
      const before = performance.now()
      this.trust.load()
      caller.timings.start += performance.now() - before
    }
    const proxy = await findProxy(url, this.settings)
    const answer = this.resolver.resolve(bareName(url))
    // Behind a proxy this machine may have no DNS at all. The proxy then judges the name.
    const addresses = await caller.lookUp(
      proxy ? Promise.race([answer.catch(() => []), sleep(1000, [], { ref: false })]) : answer,
    )
    const isPublic = !addresses.some(({ address }) => this.isPrivate(address))
    // The socket gets these very addresses, so a name that changes its answer gains nothing.
    if (publicOnly && !isPublic) throw new ProblemError('private-address', { host: url.host })
    if (proxy) return this.dialThrough(proxy, url, isPublic, caller)
    const relay = new SocketRelay(this.readBuffer)
    const open = (): Promise<Socket> => this.open(url, origin, addresses, caller, relay.onread)
    const socket = await open().catch(async (error: unknown) => {
      if (!isLocalNetworkBlock(error)) throw error
      await (this.permission ??= sleep(permissionMilliseconds, undefined, { ref: false }))
      caller.timings.start = performance.now()
      return open()
    })
    return new Connection(origin, socket, relay, isPublic)
  }

  private async dialThrough(proxy: URL, url: URL, isPublic: boolean, caller: Caller): Promise<Connection> {
    const authorization = basicAuthorization(proxy)
    const headers = authorization ? ['proxy-authorization', authorization] : []
    const relay = new SocketRelay(this.readBuffer)
    let socket: Socket
    try {
      const addresses = await this.resolver.resolve(bareName(proxy))
      const isClear = url.protocol === 'http:'
      socket = await this.open(proxy, url.origin, addresses, caller, isClear ? relay.onread : undefined)
      if (isClear) return new Connection(url.origin, socket, relay, isPublic, headers)
      await tunnel(socket, `${url.hostname}:${portOf(url)}`, headers)
    } catch (error) {
      if (causeOf(error, proxy.host).code === 'local-limit') throw error
      const detail = error instanceof ProblemError ? 'DNS' : detailOf(error)
      throw new ProblemError('proxy-failed', { proxy: proxy.host, detail })
    }
    const options = { socket, host: bareName(url), servername: serverName(url) }
    caller.socket = this.trust.connect(url.origin, options).on('error', ignore)
    await once(caller.socket, 'secureConnect')
    caller.timings.secured = performance.now()
    return new Connection(url.origin, caller.socket, relay, isPublic)
  }

  private async open(
    url: URL,
    origin: string,
    addresses: LookupAddress[],
    caller: Caller,
    onread: OnReadOpts | undefined,
  ): Promise<Socket> {
    if (caller.done) throw new ProblemError('job-cancelled')
    const { timings } = caller
    const { onSocket } = this.settings
    const lookup: LookupFunction = (_name, _options, done) => process.nextTick(done, null, addresses)
    const options = {
      host: bareName(url),
      port: portOf(url),
      lookup,
      onread,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: 1500,
    }
    const isSecure = url.protocol === 'https:'
    timings.resolved = performance.now()
    const socket = isSecure
      ? this.trust.connect(url.origin, { ...options, servername: serverName(url) })
      : connect(options)
    caller.socket = socket
    this.sockets.add(socket)
    onSocket?.('dial', origin)
    socket.setNoDelay(true).on('error', ignore)
    let ending: SocketEvent = 'fail'
    socket.once('connect', () => {
      ending = 'close'
      timings.connected = performance.now()
      onSocket?.('open', origin)
    })
    socket.once('close', () => {
      this.sockets.delete(socket)
      onSocket?.(ending, origin)
    })
    await once(socket, isSecure ? 'secureConnect' : 'connect')
    if (isSecure) timings.secured = performance.now()
    return socket
  }
}

async function tunnel(socket: Socket, target: string, headers: string[]): Promise<void> {
  const options = { method: 'CONNECT', path: target, headers: ['host', target, ...headers] }
  // Importing this module would load the whole of Node's own fetch with it.
  const { request } = process.getBuiltinModule('node:http')
  const asking = request({ ...options, createConnection: () => socket }).end()
  const [{ statusCode }] = (await once(asking, 'connect')) as [IncomingMessage]
  if (statusCode !== 200) throw new Error(`HTTP ${statusCode}`)
}
