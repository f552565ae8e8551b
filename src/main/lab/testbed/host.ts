import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http'
import type { Clock } from '#main/clock.ts'
import { driftAt } from '#shared/lab/testbed.ts'
import type { TestbedProfile } from '#shared/lab/testbed-profile.ts'
import { Random } from '#shared/random.ts'
import { Gate } from './gate.ts'
import type { Flow, Link } from './link.ts'
import { type Content, contentAt, plainText } from './site/content.ts'

/** What the hosts of a farm have in common. */
export interface Farm {
  profile: TestbedProfile
  clock: Clock
  link: Link
  names: string[]
  /** Set where the farm serves HTTPS. */
  keys?: { cert: string; key: string }
  /** From `performance.now()`. */
  startedAt: number
  counts: { requests: number; refusals: number }
}

/**
 * Past this many unsent bytes, a receiver is taken to have stopped reading. They leave faster than the link once it reads
 * again, so they are no more than 20 ms of the flow's rate.
 */
const backlogBytes = (rate: number): number => Math.min(4_000_000, Math.max(65_536, 20 * rate))

/** Gives a function that writes the next bytes of `parts`, and ends the response with the last. */
function writerOf(response: ServerResponse, parts: Buffer[]): (bytes: number) => void {
  let index = 0
  let offset = 0
  return (bytes) => {
    response.cork()
    if (bytes === 0) response.flushHeaders()
    while (bytes > 0) {
      const piece = parts[index].subarray(offset, offset + bytes)
      response.write(piece)
      bytes -= piece.length
      offset += piece.length
      if (offset === parts[index].length) [index, offset] = [index + 1, 0]
    }
    response.uncork()
    if (index === parts.length) response.end()
  }
}

export function createHost(farm: Farm, index: number): Server {
  const { profile, link, counts } = farm
  const host = profile.hosts[index]
  const gate = new Gate(host)
  const random = new Random(profile.seed, 2000 + index)
  const driftNow = (): number =>
    profile.drift ? driftAt(profile, index, (performance.now() - farm.startedAt) / 1000) : 1

  function answer(response: ServerResponse, content: Content, now: number, onEnd?: () => void): void {
    const parts = response.req.method === 'HEAD' ? [] : content.parts
    const length = content.parts.reduce((total, part) => total + part.length, 0)

    const rate = content.seconds ? length / content.seconds / 1000 : undefined
    const write = writerOf(response, parts)
    const finish = (): void => {
      link.remove(flow)
      onEnd?.()
      onEnd = undefined
    }
    const flow: Flow = {
      startAt: now + (host.latencyMs + random.between(-host.jitterMs, host.jitterMs)) / driftNow(),
      bytes: parts.length > 0 ? length : 0,
      demand() {
        const wanted = rate ?? host.megabitsPerSecond * 125 * driftNow()
        return response.writableLength > backlogBytes(wanted) ? 0 : wanted
      },
      send(bytes) {
        write(bytes)
        // The place is free before the client can see the end, or its next request could be refused.
        if (response.writableEnded) finish()
      },
    }
    response.writeHead(content.status ?? 200, { 'Content-Type': content.type, 'Content-Length': length })
    response.on('close', finish)
    link.add(flow)
  }

  const listener: RequestListener = (request, response) => {
    const now = performance.now()
    counts.requests++
    const refusal = gate.enter(now)
    if (!refusal) return answer(response, contentAt(request.url ?? '/', farm.names, index), now, () => gate.leave())
    counts.refusals++
    if (host.refusal === 'reset') return void request.socket.resetAndDestroy()
    if (refusal.retryAfterSeconds) response.setHeader('Retry-After', refusal.retryAfterSeconds)
    answer(response, plainText('Too many requests\n', Number(host.refusal)), now)
  }
  const options = { keepAliveTimeout: 30_000 }
  if (!farm.keys) return createServer(options, listener)
  // A handshake costs a round trip, and choosing the certificate is the step of it that can be made to wait.
  const SNICallback = (_: string, done: (error: null) => void): unknown =>
    farm.clock.at(performance.now() + host.latencyMs / driftNow(), () => done(null))
  return process.getBuiltinModule('node:https').createServer({ ...options, ...farm.keys, SNICallback }, listener)
}
