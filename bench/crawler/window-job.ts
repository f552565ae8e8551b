import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createBirpc } from 'birpc'
import { WebSocket } from 'ws'
import type { Api, JobUpdate } from '#shared/contract.ts'
import { ringside } from '../measure.ts'

/** Runs a job as a window does, under `ringside serve`. Gives its result and the server's peak memory, on Linux. */
export async function runAsWindow<Result>(
  name: string,
  input: unknown,
  dataFolder: string,
): Promise<{ result: Result; megabytes: number }> {
  const [node, ...args] = [...ringside, 'serve', '--no-open']
  const server = spawn(node, args, { env: { ...process.env, RINGSIDE_DATA: dataFolder, TMPDIR: dataFolder } })
  try {
    const url = new URL(String(await once(server.stdout, 'data')))
    const socket = new WebSocket(url.href.replace('http', 'ws'), { origin: url.origin })
    await once(socket, 'open')
    const ending = Promise.withResolvers<JobUpdate>()
    const host = createBirpc<Api>(
      { jobChanged: (update: JobUpdate) => update.status && ending.resolve(update) },
      {
        post: (data) => socket.send(JSON.stringify(data)),
        on: (listener) => socket.on('message', (data) => listener(JSON.parse(String(data)))),
      },
    )
    await host.startJob(name, input, 'bench')
    const { result, problem } = await ending.promise
    if (problem) throw new Error(JSON.stringify(problem))
    const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1])
    return { result: result as Result, megabytes: (kibibytes * 1024) / 1e6 }
  } finally {
    server.kill()
    await once(server, 'close')
  }
}
