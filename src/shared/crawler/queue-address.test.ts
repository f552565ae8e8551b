import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withoutCredentials } from '#main/storage/without-credentials.ts'
import { queueAddress, queueLabel, splitPassword, withPassword } from './queue-address.ts'

test.each(['redis://host', ' rediss://user:pw@host:7000/2 ', 'redis://:p@ss@[::1]:6379/'])('%s is an address', (text) =>
  expect(queueAddress.safeParse(text).success).toBe(true),
)

test.each([
  'host:6379',
  'http://host',
  'redis://',
  'redis://host?password=x',
  'redis://u:12/3@host',
  'redis://:a b@host',
])('%s is not', (text) => expect(queueAddress.safeParse(text).success).toBe(false))

test('any password survives in an address, and is in neither its label nor History', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (password) => {
      const address = queueAddress.parse(withPassword('redis://host:1/2', password))
      expect(splitPassword(address)).toEqual({ queue: 'redis://host:1/2', password })
      expect([queueLabel(address), withoutCredentials('queue', address)]).toEqual([
        'redis://host:1/2',
        'redis://host:1/2',
      ])
    }),
  ))
