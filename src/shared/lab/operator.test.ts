import { expect, test } from 'vitest'
import { isOperated, nameToState } from './operator.ts'

test.each(['testbed', 'http://localhost:80/a', 'http://127.8.0.1/', 'http://[::1]/', 'http://2130706433/'])(
  '%s needs no statement',
  (url) => expect(nameToState(url)).toBeUndefined(),
)

test.each([
  ['http://localhost.example.test/', 'localhost.example.test'],
  ['http://127.0.0.1.example.test/', '127.0.0.1.example.test'],
  ['http://127.0.0.1@example.test/', 'example.test'],
  ['http://example.test#@localhost/', 'example.test'],
  ['http://a.localhost/', 'a.localhost'],
  ['http://192.0.2.1:8080/', '192.0.2.1'],
])('%s needs the name %s', (url, name) => expect(nameToState(url)).toBe(name))

test('a statement names one host, however it is typed', () => {
  for (const typed of ['Example.test', ' example.test. ', 'example.test:8080', 'https://example.test/a.jpg'])
    expect(isOperated('example.test', [typed])).toBe(true)
  for (const typed of ['', 'test', '*.test', 'www.example.test', 'example.test.evil.test'])
    expect(isOperated('example.test', [typed])).toBe(false)
  expect(isOperated('xn--t-9fab.test', ['été.test'])).toBe(true)
})
