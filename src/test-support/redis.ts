// Shared by tests and benchmarks, so it does not import vitest.
import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { freePorts } from './nginx.ts'

/** For `describe.skipIf`. In CI a missing server is a failure. */
export const lacksRedis = spawnSync('redis-server', ['--version']).status !== 0 && !process.env.CI

export interface RedisServer {
  port: number
  /** Without a password. */
  address: string
  keys(): Promise<string[]>
  /** Ends it as a crash would. `start` brings it back on the same port and files. */
  kill(): Promise<void>
  start(): Promise<void>
  stop(): Promise<void>
}

/** A real redis-server, on loopback. `flags` may name its port. */
export async function startRedis(flags: (port: number) => string[] = () => []): Promise<RedisServer> {
  const folder = mkdtempSync(join(tmpdir(), 'ringside-redis-'))
  const [port] = await freePorts(1)
  let child: ChildProcess
  let closed: Promise<unknown>
  const killNow = (): boolean => child.kill('SIGKILL')
  const server: RedisServer = {
    port,
    address: `redis://127.0.0.1:${port}`,
    async keys() {
      const { stdout } = await promisify(execFile)('redis-cli', ['-p', String(port), 'keys', '*'])
      return stdout.split('\n').filter(Boolean)
    },
    async start() {
      const own = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder, '--save', '']
      child = spawn('redis-server', [...own, ...flags(port)], { stdio: ['ignore', 'pipe', 'inherit'] })
      process.once('exit', killNow)
      closed = once(child, 'close')
      let log = ''
      await new Promise((resolve, reject) => {
        child.stdout?.on('data', (text) => /ready to accept/i.test((log += text)) && resolve(true))
        closed.then(() => reject(new Error(`redis-server did not start: ${log}`)), reject)
      })
    },
    async kill() {
      process.off('exit', killNow)
      killNow()
      await closed
    },
    async stop() {
      await server.kill()
      rmSync(folder, { recursive: true, force: true })
    },
  }
  await server.start()
  return server
}
