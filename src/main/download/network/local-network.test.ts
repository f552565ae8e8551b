import { Socket } from 'node:net'
import { expect, it, onTestFinished, vi } from 'vitest'
import { isLocalNetworkBlock } from '../causes.ts'
import { fetchAll } from '../test-support/fetch-all.ts'
import { serve } from '../test-support/servers.ts'

const stub = vi.hoisted(() => ({ failuresLeft: 0 }))
const unreachable = (address: string) => Object.assign(new Error(), { code: 'EHOSTUNREACH', address })
vi.mock('node:net', async (original) => {
  const net = await original<typeof import('node:net')>()
  const connect = (options: never) =>
    stub.failuresLeft-- > 0 ? new Socket().destroy(unreachable('192.168.1.9')) : net.connect(options)
  return { ...net, connect }
})

it('a connection that macOS holds back is tried again, when measuring too, and then names the setting', async () => {
  const { platform } = process
  Object.defineProperty(process, 'platform', { value: 'darwin' })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }))
  const { urls } = await serve()
  stub.failuresLeft = 3
  const results = await fetchAll(urls(2), { retries: 'off', scheduler: 'round-robin', isPolite: () => false })
  expect(results.map(({ cause }) => cause)).toEqual(['local-network-blocked', undefined])
  expect(results[1].timings.start - results[1].startedAt).toBeGreaterThan(2900)
})

it('only a local address on macOS is put down to that', () => {
  expect(isLocalNetworkBlock(new AggregateError([unreachable('10.0.0.2')]), 'darwin')).toBe(true)
  expect(isLocalNetworkBlock(unreachable('203.0.113.5'), 'darwin')).toBe(false)
  expect(isLocalNetworkBlock(unreachable('10.0.0.2'), 'linux')).toBe(false)
})
