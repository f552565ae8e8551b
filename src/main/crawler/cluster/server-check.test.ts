import { expect, it } from 'vitest'
import { requireFitServer } from './server-check.ts'

const check =
  (version: string, policy = 'noeviction') =>
  () =>
    requireFitServer(
      `# Server\r\nredis_version:${version}\r\n# Memory\r\nmaxmemory_policy:${policy}\r\n`,
      'redis://host',
    )

it.each(['3.0.504', '5.0.14', '6.0.16'])('refuses Redis %s', (version) => {
  expect(check(version)).toThrow(`queue-too-old {"queue":"redis://host","version":"${version}"}`)
})

it.each(['6.2.0', '7.0.15', '10.0.0'])('takes Redis %s, also where it evicts only keys that expire', (version) => {
  expect(check(version, 'volatile-lru')).not.toThrow()
})
