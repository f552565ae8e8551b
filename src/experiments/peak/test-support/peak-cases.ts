// Shared by tests and a benchmark, so it does not import vitest.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runHere } from '#main/jobs/run-here.ts'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { threadPath } from '#test-support/built.ts'
import { type NginxOptions, startNginx } from '#test-support/nginx.ts'
import peak from '../run.ts'
import { judge, type Truth, truthOf } from './judge.ts'

const measure = async (input: object) => (await runHere(peak, input, { threadPath }).completion).result!

/** A server whose limit is known. */
export interface PeakCase {
  name: string
  truth: Truth
  run(settings: object): ReturnType<typeof measure>
}

function onNginx(name: string, truth: Truth, options: Omit<NginxOptions, 'root'>): PeakCase {
  async function run(settings: object) {
    const root = mkdtempSync(join(tmpdir(), 'ringside-peak-'))
    writeFileSync(join(root, 'a.jpg'), Buffer.alloc(120_000))
    const nginx = await startNginx({ root, ...options, server: `limit_rate 10k; ${options.server ?? ''}` })
    try {
      return await measure({ url: `${nginx.origins[0]}/a.jpg`, ...settings })
    } finally {
      await nginx.stop()
      rmSync(root, { recursive: true })
    }
  }
  return { name, truth, run }
}

export const workerConnections = (count: number): PeakCase =>
  onNginx(`worker_connections ${count}`, { limit: count - 1 }, { workerConnections: count })

export function limitConn(limit: number, status: number): PeakCase {
  const http = 'limit_conn_zone $binary_remote_addr zone=clients:1m;'
  const server = `limit_conn clients ${limit}; limit_conn_status ${status};`
  return onNginx(`limit_conn ${limit}, status ${status}`, { limit }, { http, server })
}

export function limitReq(rate: number, options = ''): PeakCase {
  const http = `limit_req_zone $binary_remote_addr zone=clients:1m rate=${rate}r/s;`
  return onNginx(
    `limit_req ${rate}r/s ${options}`.trim(),
    { rate },
    { http, server: `limit_req zone=clients ${options};` },
  )
}

export function testbedHost(profile: { preset?: string; seed?: number; hosts?: object[] }, number = 1): PeakCase {
  const { preset, seed, hosts } = testbedProfile.parse(profile)
  return {
    name: profile.hosts ? JSON.stringify(truthOf(hosts[number - 1])) : `${preset}, seed ${seed}, host ${number}`,
    truth: truthOf(hosts[number - 1]),
    run: (settings) => measure({ profile, testbedHost: number, ...settings }),
  }
}

export async function tryCase({ run, truth }: PeakCase, settings: object) {
  const result = await run(settings)
  const { limit, rateLimit, ban, doubt, reached } = result
  return { outcome: judge(result, truth), found: JSON.stringify({ limit, rateLimit, ban, doubt, reached }), result }
}

/** A busy machine may keep a test from telling, or from reaching the limit in time. It may never make a figure wrong. */
export async function tryTwice(peakCase: PeakCase, settings: object) {
  const first = await tryCase(peakCase, settings)
  return first.outcome === 'silent' ? tryCase(peakCase, { ...settings, holdSeconds: 8 }) : first
}
