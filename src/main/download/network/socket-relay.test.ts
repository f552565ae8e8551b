import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { SocketRelay } from './socket-relay.ts'

function relayOf(expected: SocketRelay['expected']) {
  const buffer = Buffer.alloc(100)
  const relay = Object.assign(new SocketRelay(buffer), { expected })
  return { relay, buffer, receive: (read: string) => relay.onread.callback(buffer.write(read), buffer) }
}

it.each([
  ['head', 'HTTP/1.1 200 OK\r\nA: ', [['HTTP/1.1 200 OK\r\nA: ', false]]],
  [
    'head',
    'b\r\n\r\nabc',
    [
      ['b\r\n\r\n', false],
      ['abc', true],
    ],
  ],
  ['chunks', '3\r\nabc\r\n', [['3\r\nabc\r\n', false]]],
  ['body', 'a\r\n\r\nb', [['a\r\n\r\nb', true]]],
] as const)('lends its buffer for a plain body alone (%s, %j)', (expected, read, chunks) => {
  const { relay, buffer, receive } = relayOf(expected)
  const taken: [string, boolean][] = []
  relay.on('readable', () => {
    for (let chunk; (chunk = relay.read()); relay.expected = 'body')
      taken.push([String(chunk), chunk.buffer === buffer.buffer])
  })
  receive(read)
  expect(taken).toEqual(chunks)
})

it('keeps each read whole for a reader that comes later', async () => {
  const { relay, receive } = relayOf('body')
  for (const read of ['one ', 'two ', 'three']) receive(read)
  relay.push(null)
  expect(await text(relay)).toBe('one two three')
})
