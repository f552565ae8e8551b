import { expect, it } from 'vitest'
import { headerOf, type Sink } from '#main/download/message.ts'
import { fetchAll } from '#main/download/test-support/fetch-all.ts'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { MemorySink } from '../memory-sink.ts'
import type { Middleware } from './middleware.ts'

it('a middleware from outside gives each attempt a header of its own, across a redirect and a retry', async () => {
  const b = await serve((_, response) => response.writeHead(b.hits.length === 1 ? 502 : 200).end(picture))
  const a = await serve((_, response) => response.writeHead(302, { location: `${b.origin}/2.jpg` }).end())
  const stamp: Middleware = {
    onRequest: (request) => void request.addHeader('x-stamp', `${request.attempts} ${request.url}`),
  }
  const [result] = await fetchAll(a.urls(1), { middleware: () => [stamp] })
  expect(result).toMatchObject({ status: 'saved', requests: 3, body: picture })
  expect([...a.hits, ...b.hits].map(({ headers }) => headers['x-stamp'])).toEqual([
    `0 ${a.origin}/1.jpg`,
    `1 ${b.origin}/2.jpg`,
    `2 ${b.origin}/2.jpg`,
  ])
})

it('a middleware sees the head of a redirect, and its header goes no further than it says', async () => {
  const b = await serve()
  const a = await serve(({ url }, response) =>
    response.writeHead(302, { location: url === '/1.jpg' ? '/2.jpg' : b.urls(1)[0], 'x-token': 'secret' }).end(),
  )
  const tokens = new Map<string, string | undefined>()
  const echo: Middleware = {
    onHead: ({ host }, head) => void tokens.set(host.origin, headerOf(head, 'x-token')),
    onRequest(request, { origin }) {
      const token = tokens.get(origin)
      if (token) request.addHeader('x-token', token)
      return undefined
    },
  }
  await fetchAll(a.urls(1), { middleware: () => [echo] })
  expect([...a.hits, ...b.hits].map(({ headers }) => headers['x-token'])).toEqual([undefined, 'secret', undefined])
})

it('a middleware can end a request unsent, or after its answer', async () => {
  const { urls, paths } = await serve()
  const veto: Middleware = {
    onRequest: ({ path }) => (path === '/1.jpg' ? { code: 'filtered-type' } : undefined),
    onDone: ({ request }) => (request.path === '/2.jpg' ? { code: 'not-an-image' } : undefined),
  }
  const results = await fetchAll(urls(3), { perHost: 1, middleware: () => [veto] })
  expect(results.map(({ cause }) => cause)).toEqual(['filtered-type', 'not-an-image', undefined])
  expect(paths()).toEqual(['/2.jpg', '/3.jpg'])
})

it('a middleware can take a body that the pool would refuse, and queue the request again', async () => {
  const { urls, hits } = await serve(({ headers }, response) => {
    const part = Number(headers['x-part'])
    response.writeHead(206).end(picture.subarray(part * 1000, (part + 1) * 1000))
  })
  const whole = new MemorySink(picture.length)
  const [result] = await fetchAll(urls(1), {
    middleware: (pool) => [
      {
        onRequest: (request) => void request.addHeader('x-part', String(request.attempts)),
        onHead: (_, { status }): Sink | undefined => (status === 206 ? whole : undefined),
        onDone({ request, isAccepted }) {
          if (!isAccepted || whole.body.length === picture.length) return undefined
          pool.enqueue(request, true)
          return 'queued'
        },
      },
    ],
  })
  expect([result.status, whole.body]).toEqual(['saved', picture])
  expect(hits).toHaveLength(Math.ceil(picture.length / 1000))
})

it('a middleware that throws ends the job, and does not hang it', async () => {
  const { urls } = await serve()
  const onReply = () => {
    throw new Error('broken')
  }
  await expect(fetchAll(urls(1), { middleware: () => [{ onReply }] })).rejects.toThrow('broken')
})
