import { expect, test } from 'vitest'
import { reachOf } from './reach.ts'

const origins = [
  'http://127.0.0.1:81',
  'http://localhost',
  'http://[::1]',
  'http://0.0.0.0',
  'http://10.0.0.9',
  'http://a.example',
]
const guarded = (remoteAddress: string) =>
  origins.filter(reachOf({ remoteAddress, localAddress: '10.0.0.2' }).isPublicOnly)

test('a job leads no closer to a worker than its queue is', () => {
  expect(guarded('127.0.0.1')).toEqual([])
  expect(guarded('10.0.0.2')).toEqual([])
  expect(guarded('10.0.0.1')).toEqual(origins.slice(0, 4))
  expect(guarded('203.0.113.5')).toEqual(origins)
})

test('a name that stands for the worker’s own machine is of no use to a queue on the local network', async () => {
  const stub = async (name: string) => [{ address: name === 'own.example' ? '127.0.0.1' : '10.0.0.9', family: 4 }]
  const { lookup } = reachOf({ remoteAddress: '10.0.0.1', localAddress: '10.0.0.2' }, stub)
  await expect(lookup!('own.example')).rejects.toThrow()
  expect(await lookup!('lab.example')).toEqual([{ address: '10.0.0.9', family: 4 }])
})
