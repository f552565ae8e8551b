import net from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lacksRedis, startRedis } from '#test-support/redis.ts'
import { connect, requireFitServer } from './connection.ts'

vi.mock('node:timers/promises', async (original) => ({ ...(await original<object>()), setTimeout: async () => {} }))

test.skipIf(lacksRedis)('tries again while macOS asks about the local network, then names the setting', async () => {
  const { address, stop } = await startRedis()
  onTestFinished(stop)
  onTestFinished(() => void vi.restoreAllMocks())
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  const blocked = () => {
    const socket = Object.assign(new net.Socket(), { connecting: true })
    const error = Object.assign(new Error('blocked'), { code: 'EHOSTUNREACH', address: '192.168.1.2' })
    setImmediate(() => socket.destroy(error))
    return socket
  }
  const connector = vi.spyOn(net, 'createConnection').mockImplementationOnce(blocked)
  const redis = await connect(address, [])
  expect(await redis.ping()).toBe('PONG')
  redis.disconnect()

  connector.mockImplementation(blocked)
  await expect(connect(address, [])).rejects.toThrow('local-network-blocked')
})

const check =
  (version: string, policy = 'noeviction') =>
  () =>
    requireFitServer(
      `# Server\r\nredis_version:${version}\r\n# Memory\r\nmaxmemory_policy:${policy}\r\n`,
      'redis://host',
    )

test.each(['3.0.504', '5.0.14', '6.0.16'])('refuses Redis %s', (version) => {
  expect(check(version)).toThrow(`queue-too-old {"queue":"redis://host","version":"${version}"}`)
})

test.each(['6.2.0', '7.0.15', '10.0.0'])('takes Redis %s, also where it evicts only keys that expire', (version) => {
  expect(check(version, 'volatile-lru')).not.toThrow()
})
