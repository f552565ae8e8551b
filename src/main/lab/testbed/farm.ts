import { once } from 'node:events'
import type { Server } from 'node:http'
import { crc32 } from 'node:zlib'
import { Clock } from '#main/clock.ts'
import type { Testbed } from '#shared/lab/testbed.ts'
import { linkBitsPerSecond, type TestbedProfile } from '#shared/lab/testbed-profile.ts'
import { ProblemError } from '#shared/problem.ts'
import { createHost, type Farm } from './host.ts'
import { Link } from './link.ts'
import { planTestbed } from './plan.ts'

// The same ports give the same URLs, which lets a crawl resume. These lie below every system's ephemeral range.
const ports = { first: 24_000, step: 32, runs: 250 }
const address = '127.0.0.1'

export interface RunningFarm extends Testbed {
  counts: Farm['counts']
  close(): Promise<void>
}

async function closeAll(servers: Server[]): Promise<void> {
  const closed = servers.map((server) => new Promise((resolve) => server.close(resolve)))
  servers.forEach((server) => server.closeAllConnections())
  await Promise.all(closed)
}

/** Takes the first free run of ports, from the one that the key stands for. */
async function listenAll(servers: Server[], portKey: string): Promise<number[]> {
  for (let tries = 1; ; tries++) {
    const first = ports.first + ((crc32(portKey) + tries - 1) % ports.runs) * ports.step
    try {
      for (const [index, server] of servers.entries())
        await once(server.listen({ host: address, port: first + index, backlog: 16_384 }), 'listening')
      return servers.map((_, index) => first + index)
    } catch (error) {
      await closeAll(servers)
      const { code = 'unknown' } = error as NodeJS.ErrnoException
      // Windows answers EACCES for the ranges that it reserves.
      const isTaken = code === 'EADDRINUSE' || code === 'EACCES'
      if (!isTaken || tries === ports.runs) throw new ProblemError('testbed-cannot-listen', { detail: code })
    }
  }
}

export async function startFarm(profile: TestbedProfile, { portKey = '', secure = false } = {}): Promise<RunningFarm> {
  const name = secure ? 'localhost' : address
  const keys = secure ? (await import('./certificate.ts')).makeCertificate(name) : undefined
  const clock = await Clock.calibrated()
  const link = new Link(linkBitsPerSecond(profile), clock)
  const counts = { requests: 0, refusals: 0 }
  const farm: Farm = { profile, clock, link, counts, keys, names: [], startedAt: performance.now() }
  const servers = profile.hosts.map((_, index) => createHost(farm, index))
  farm.names = (await listenAll(servers, portKey)).map((port) => `${name}:${port}`)
  // Out of descriptors, a server fails to accept; the client sees that, and the farm goes on.
  for (const server of servers) server.on('error', () => undefined)
  return {
    ...planTestbed(profile, farm.names, performance.timeOrigin + farm.startedAt, secure ? 'https' : 'http'),
    certificate: keys?.cert,
    counts,
    close() {
      link.close()
      return closeAll(servers)
    },
  }
}
