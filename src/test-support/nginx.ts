// Shared by tests and benchmarks, so it does not import vitest.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const program = ['nginx', '/usr/sbin/nginx'].find((candidate) => spawnSync(candidate, ['-v']).status === 0)

/** For `describe.skipIf`. In CI a missing nginx is a failure. */
export const lacksNginx = !program && !process.env.CI

export interface NginxOptions {
  /** The folder to serve. */
  root: string
  /** How many ports of 127.0.0.1 serve it. */
  hosts?: number
  /** Its `worker_connections`, of which each listening port takes one. */
  workerConnections?: number
  /** Directives for the `http` and `server` blocks. */
  http?: string
  server?: string
  /** Paths of PEM files. */
  tls?: { certificate: string; key: string }
}

export interface Nginx {
  /** Such as `http://127.0.0.1:40123`. */
  origins: string[]
  stop(): Promise<void>
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** A real nginx, as one process, on loopback. */
export async function startNginx(options: NginxOptions, triesLeft = 3): Promise<Nginx> {
  if (!program) throw new Error('nginx is not installed')
  const { root, hosts = 1, workerConnections = 16_384, http = '', server = '', tls } = options
  const folder = mkdtempSync(join(tmpdir(), 'ringside-nginx-'))
  const ports = await freePorts(hosts)
  const configuration = `
    daemon off; master_process off; pid nginx.pid; error_log stderr emerg;
    events { worker_connections ${workerConnections}; }
    http {
      types { image/jpeg jpg; image/png png; text/html html; text/plain txt; text/xml xml; }
      default_type application/octet-stream;
      access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000; open_file_cache max=1000;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ${http}
      server {
        ${ports.map((port) => `listen 127.0.0.1:${port} backlog=4096 ${tls ? 'ssl' : ''};`).join('\n')}
        ${tls ? `ssl_protocols TLSv1.2 TLSv1.3; ssl_certificate "${tls.certificate}"; ssl_certificate_key "${tls.key}";` : ''}
        root "${root}";
        ${server}
      }
    }`
  writeFileSync(join(folder, 'nginx.conf'), configuration)
  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf'], { stdio: ['ignore', 'ignore', 'pipe'] })
  const kill = (): boolean => child.kill('SIGKILL')
  process.once('exit', kill)
  let complaints = ''
  child.stderr.on('data', (text) => (complaints += text))
  const closed = once(child, 'close')
  const stop = async (): Promise<void> => {
    process.off('exit', kill)
    kill()
    await closed
    rmSync(folder, { recursive: true, force: true })
  }

  // It writes its pid once it listens. A probing connection would count against the limits under test.
  while (child.exitCode === null && !existsSync(join(folder, 'nginx.pid'))) await sleep(10)
  if (child.exitCode === null)
    return { origins: ports.map((port) => `${tls ? 'https' : 'http'}://127.0.0.1:${port}`), stop }
  await stop()
  // Another program may take a port between our finding it free and nginx's binding it.
  if (complaints.includes('bind()') && triesLeft > 1) return startNginx(options, triesLeft - 1)
  throw new Error(`nginx did not start: ${complaints}`)
}
