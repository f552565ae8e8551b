import { randomBytes } from 'node:crypto'
import { expect, it } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { pngParts } from '#main/lab/testbed/pictures/png.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { jpeg } from '#test-support/pictures.ts'
import { maxPageBytes } from './analysis/analyse.ts'
import { crawl, filesIn, listOf, startCrawl } from './test-support/crawl.ts'

const png = Buffer.concat(pngParts(1, 60_000))
const half = png.subarray(0, 30_000)
const chunked = { 'transfer-encoding': 'chunked' }

type Answer = [outcome: string, body: string | Buffer, status?: number, headers?: Record<string, string>]
const answers: Record<string, Answer> = {
  '/whole.png': ['png', png],
  '/motion.jpg': ['jpg', Buffer.concat([jpeg(), randomBytes(3_000_000)])],
  '/licensed.svg': ['svg', `<?xml version="1.0"?><!-- ${'licence '.repeat(900)} --><svg></svg>`],
  '/proxied.png': ['png', png, 203],
  '/whole-range.png': ['png', png, 206, { 'content-range': 'bytes 0-59999/60000' }],
  '/zeros.bin': ['bin', Buffer.alloc(9000)],
  '/word.txt': ['txt', 'Forbidden'],
  '/photos.zip.001': ['zip', Buffer.alloc(9000, 'PK\x03\x04')],
  '/photos.zip': ['file-cut-short', Buffer.alloc(9000, 'PK\x03\x04')],
  '/half.png': ['file-cut-short', half],
  '/half-chunked.png': ['file-cut-short', half, 200, chunked],
  '/half.jpg': ['file-cut-short', jpeg(90_000).subarray(0, 45_000)],
  '/signature.png': ['file-cut-short', png.subarray(0, 8)],
  '/padded.png': ['file-damaged', Buffer.concat([half, Buffer.alloc(30_000)])],
  '/two-bytes.jpg': ['not-an-image', jpeg().subarray(0, 2)],
  '/word.png': ['not-an-image', 'Forbidden'],
  '/trace.png': ['not-an-image', 'Traceback\n'.repeat(900)],
  '/word?id=1': ['not-an-image', 'Forbidden', 200, { 'content-type': 'image/png' }],
  '/zeros.png': ['file-blank', Buffer.alloc(9000)],
  '/accepted.png': ['http-status', png, 202],
  '/empty.bin': ['http-status', '', 204],
  '/range.png': ['http-status', half, 206, { 'content-range': 'bytes 0-29999/60000' }],
}

it('saves whole files only, and fails the others with their cause, when discarding too', async () => {
  const { origin } = await serve(({ url }, response) => {
    const [, body, status = 200, headers = { 'content-length': String(body.length) }] = answers[url!]
    response.writeHead(status, headers).end(body)
  })
  const list = listOf(Object.keys(answers).map((path) => origin + path))
  const out = scratchFolder()
  const { rows } = await crawl({ list, out })
  expect(rows.map(({ url, file, cause }) => [url.slice(origin.length), cause ?? file!.split('.').at(-1)])).toEqual(
    Object.entries(answers).map(([path, [outcome]]) => [path, outcome]),
  )
  expect(filesIn(out)).toHaveLength(8)
  expect((await startCrawl({ list, discard: true }).completion).result).toMatchObject({ saved: 8, failed: 14 })
})

it('names the limit that a page passed and a guessed sitemap that is cut, and takes the links before', async () => {
  const { origin } = await serve(({ url, headers }, response) => {
    if (url === '/')
      response.setHeader('content-type', 'text/html').end(`<img src=a.jpg>${' '.repeat(maxPageBytes)}<img src=b.jpg>`)
    else if (url === '/sitemap.xml') response.end(`<urlset><url><loc>http://${headers.host}/c.jpg</loc></url><url><lo`)
    else response.end(jpeg())
  })
  const { rows, causes } = await crawl({ sites: [origin], sitemaps: true, out: scratchFolder() })
  expect(rows.map(({ url, status, cause }) => `${url.slice(origin.length)} ${cause ?? status}`).sort()).toEqual([
    '/ page-too-large',
    '/a.jpg saved',
    '/c.jpg saved',
    '/sitemap.xml sitemap-cut-short',
  ])
  expect(causes.map(({ problem }) => problem)).toContainEqual({ code: 'page-too-large', values: { megabytes: 50 } })
})
