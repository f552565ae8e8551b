import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import { createServer as createSecureServer, type ServerOptions } from 'node:https'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'
import { jpeg } from '#test-support/pictures.ts'

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown

export { jpeg }
export const picture = jpeg()
export const sendPicture: Handler = (_, response) => response.end(picture)

interface Options {
  /** Its text, or a handler. By default there is none. */
  robots?: string | Handler
  tls?: ServerOptions
  port?: number
}

/** A loopback server that lasts as long as the current test. `hits` leaves out /robots.txt. */
export async function serve(handler: Handler = sendPicture, { robots, tls, port = 0 }: Options = {}) {
  const hits: { path: string; headers: IncomingHttpHeaders; at: number }[] = []
  const counts = { robots: 0, connections: 0, open: 0, mostOpen: 0 }
  const listener: Handler = (request, response) => {
    if (request.url!.endsWith('/robots.txt')) {
      counts.robots++
      if (typeof robots === 'function') return robots(request, response)
      return response.writeHead(robots ? 200 : 404).end(robots)
    }
    hits.push({ path: request.url!, headers: request.headers, at: performance.now() })
    counts.mostOpen = Math.max(counts.mostOpen, ++counts.open)
    response.on('close', () => counts.open--)
    return handler(request, response)
  }
  const server = tls ? createSecureServer(tls, listener) : createServer(listener)
  server.on('connection', () => counts.connections++)
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const stop = () => void server.close().closeAllConnections()
  onTestFinished(stop)
  const address = server.address() as AddressInfo
  const origin = `${tls ? 'https' : 'http'}://127.0.0.1:${address.port}`
  return {
    server,
    origin,
    port: address.port,
    hits,
    counts,
    stop,
    paths: () => hits.map(({ path }) => path),
    urls: (count: number) => Array.from({ length: count }, (_, index) => `${origin}/${index + 1}.jpg`),
  }
}
