import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { type WebSocket, WebSocketServer } from 'ws'
import type { Host } from '#main/host/host.ts'
import { ProblemError } from '#shared/problem.ts'

const maxMessageBytes = 128_000_000

/** Carries the contract over a WebSocket: loopback only, behind a random token, with Host and Origin checked. */
export async function startServer(host: Host, wantedPort: number): Promise<{ url: string; close(): void }> {
  const token = randomBytes(24).toString('base64url')
  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()))
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new ProblemError('port-in-use', { port: String(wantedPort) }) : error
  })
  const { port } = server.address() as AddressInfo
  // Any other name could be another site's, rebound to this address.
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
  const isForUs = (request: IncomingMessage): boolean => ownHosts.includes(request.headers.host ?? '')
  const urlOf = (request: IncomingMessage): URL | null => URL.parse(request.url ?? '', 'http://localhost')

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isForUs(request)) return void response.writeHead(403).end('Forbidden')
    const { status, headers, body } = await host.respond(urlOf(request)?.pathname ?? '')
    await pipeline(body ?? [], response.writeHead(status, Object.fromEntries(headers)))
  }

  function mayConnect(request: IncomingMessage): boolean {
    const given = Buffer.from(urlOf(request)?.searchParams.get('token') ?? '')
    const hasToken = given.length === token.length && timingSafeEqual(given, Buffer.from(token))
    return hasToken && isForUs(request) && request.headers.origin === `http://${request.headers.host}`
  }

  function connect(socket: WebSocket): void {
    const connection = host.connect({
      send: (message) => socket.send(message),
      subscribe: (listener) => socket.on('message', (data) => listener(data.toString())),
    })
    socket.on('close', connection.close).on('error', () => socket.terminate())
  }

  const sockets = new WebSocketServer({
    server,
    maxPayload: maxMessageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) => mayConnect(req),
  })
  sockets.on('connection', connect)
  return {
    url: `http://127.0.0.1:${port}/?token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate()
      server.close().closeAllConnections()
    },
  }
}
