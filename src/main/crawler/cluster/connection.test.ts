import net from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lacksRedis, startRedis } from '#test-support/redis.ts'
import { connect } from './connection.ts'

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
