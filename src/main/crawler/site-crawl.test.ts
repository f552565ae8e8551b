import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { expect, it, vi } from 'vitest'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { openDatabase } from '#main/storage/sqlite.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { queueCapacity } from './crawl/crawl-pool.ts'
import { crawl, startCrawl } from './test-support/crawl.ts'

/** Serves `pages` as compressed HTML, and a picture for any other path but those that start with /missing. */
const serveSite = (pages: Record<string, string>, robots?: string) =>
  serve(
    async ({ url }, response) => {
      if (url === '/slow') await sleep(150)
      if (url!.startsWith('/missing') || url === '/sitemap.xml') return response.writeHead(404).end()
      if (!(url! in pages)) return response.setHeader('content-type', 'image/jpeg').end(picture)
      response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }).end(gzipSync(pages[url!]))
    },
    { robots },
  )
const outcomes = ({ rows }: Awaited<ReturnType<typeof crawl>>) =>
  rows.map(({ url, cause }) => `${new URL(url).pathname} ${cause ?? ''}`.trim()).sort()

it('takes a page’s images from any host, with the real Referer, and its links only to the depth asked', async () => {
  const other = await serveSite({ '/': '<img src="far.jpg">' })
  const site = await serveSite({
    '/': `<img src="dot.gif" data-src="big.jpg"><img src="${other.origin}/cdn.jpg"><a href="/one"></a><a href="${other.origin}/"></a>`,
    '/one': '<img src="one.jpg"><a href="/photo?id=1"></a><a href="/"></a><a href="/missing"></a>',
  })
  const input = { sites: [site.origin], out: scratchFolder() }
  expect(outcomes(await crawl(input))).toEqual(expect.arrayContaining(['/big.jpg', '/cdn.jpg']))
  expect([site.paths().includes('/one'), other.hits[0].headers.referer]).toEqual([false, `${site.origin}/`])

  const deeper = outcomes(await crawl({ ...input, depth: 2 }))
  expect(deeper).toEqual(expect.arrayContaining(['/one.jpg', '/photo', '/missing http-not-found']))
  expect([other.paths(), site.paths().filter((path) => path === '/big.jpg')]).toEqual([['/cdn.jpg'], ['/big.jpg']])
  expect(await crawl({ ...input, depth: 2 })).toMatchObject({ requests: 0 })
  expect(outcomes(await crawl({ ...input, depth: 1, otherHosts: true }))).toContain('/far.jpg')
})

it('takes up as the same crawl a record that notes its options in another order, or lacks some', async () => {
  const { origin, paths } = await serveSite({
    '/': '<a href="/one"></a><img src="a.jpg">',
    '/one': '<img src="b.jpg">',
  })
  const input = { sites: [origin], depth: 1, types: ['png'], out: scratchFolder() }
  expect(await crawl(input)).toMatchObject({ saved: 0, skipped: 2 })

  const record = openDatabase(join(input.out, 'crawl.sqlite'))
  const note = JSON.parse(String(record.prepare("SELECT value FROM notes WHERE name = 'run'").get()!.value))
  const site = { otherHosts: false, depth: 1 }
  const source = JSON.stringify([JSON.parse(note.source)[0], site])
  const older = JSON.stringify({ ...note, source, site, filters: { types: ['png'] } })
  record.prepare("UPDATE notes SET value = ? WHERE name = 'run'").run(older)
  record.close()

  expect(await crawl(input)).toMatchObject({ requests: 0, skipped: 2 })
  expect(await crawl({ out: input.out })).toMatchObject({ requests: 0, skipped: 2 })
  expect(await crawl({ out: input.out, types: ['jpg'] })).toMatchObject({ saved: 2 })
  expect(paths().filter((path) => path === '/one')).toHaveLength(1)
})

it('gives a page the depth of its shortest path, even when that path is slow', async () => {
  const link = (path: string) => `<a href="${path}"></a>`
  const { origin } = await serveSite({
    '/': link('/slow') + link('/a'),
    '/a': link('/b'),
    '/b': link('/both'),
    '/slow': link('/both'),
    '/both': link('/last'),
    '/last': '<img src="last.jpg">',
  })
  expect(outcomes(await crawl({ sites: [origin], depth: 3, out: scratchFolder() }))).toEqual(['/last.jpg'])
})

it('stays on the host that the start page redirects to', async () => {
  const site = await serveSite({ '/': '<a href="/one"></a>', '/one': '<img src="one.jpg">' })
  const alias = await serve((_, response) => response.writeHead(301, { location: site.origin }).end())
  expect(outcomes(await crawl({ sites: [alias.origin], depth: 1, out: scratchFolder() }))).toEqual(['/one.jpg'])
})

it('reads the sitemaps that robots.txt names, and shows why a file was skipped', async () => {
  const pages: Record<string, string> = {
    '/': '<img src="/p/1.jpg"><img src="/login.jpg">',
    '/login.jpg': '<html>Please log in',
    '/listed': '<img src="listed.jpg">',
    '/shy': '<meta name="robots" content="noimageindex"><img src="shy.jpg">',
  }
  const { origin, paths } = await serveSite(pages, 'User-agent: *\nDisallow: /p/\nSitemap: /map.xml')
  pages['/map.xml'] = `<urlset><url><loc>${origin}/listed</loc></url><url><loc>${origin}/shy</loc></url></urlset>`
  const result = await crawl({ sites: [origin], sitemaps: true, out: scratchFolder() })
  expect(outcomes(result)).toEqual([
    '/listed.jpg',
    '/login.jpg not-an-image',
    '/p/1.jpg robots-disallowed',
    '/shy.jpg robots-tag',
  ])
  expect(paths()).not.toContain('/shy.jpg')

  const bare = await serveSite({ '/': '' })
  expect(await crawl({ sites: [bare.origin], sitemaps: true, out: scratchFolder() })).toMatchObject({
    failed: 0,
    requests: 2,
  })
})

it('ends on a site without end', async () => {
  const { origin } = await serve(({ url }, response) =>
    response.end(`<html><a href="${url}a/"></a><a href="${url}b/"></a>`),
  )
  expect(await crawl({ sites: [origin], depth: 1000, maxPages: 30, out: scratchFolder() })).toMatchObject({
    requests: 30,
    pageLimitReached: true,
  })
})

it('rests its analysers while the queue is full, and takes up their pages on the next run', async () => {
  const images = await serve(() => {})
  const many = Array.from({ length: queueCapacity }, (_, index) => `<img src="${images.origin}/${index}.jpg">`).join('')
  const site = await serveSite({ '/': `${many}<a href="/next"></a>`, '/next': '<img src="next.jpg">' })
  const input = { sites: [site.origin], depth: 1, out: scratchFolder(), retries: 0 }
  let progress
  const running = startCrawl(input, (latest) => (progress = latest))
  const resting = { discovering: true, analysers: { active: 0, pagesWaiting: 1 }, queue: { length: queueCapacity - 2 } }
  await vi.waitFor(() => expect(progress).toMatchObject(resting), 10_000)
  running.cancel()
  await running.completion
  images.stop()
  expect(await crawl(input)).toMatchObject({ saved: 1, failed: queueCapacity, pending: 0 })
  expect(site.paths()).toEqual(['/', '/next', '/next.jpg'])
})

it('follows a page that has moved by a meta refresh, and knows an image by its bytes alone', async () => {
  const pages = { '/': '<meta http-equiv="refresh" content="0; url=/fr/">', '/fr/': '<a href="/object"></a>' }
  const { origin } = await serve(({ url }, response) =>
    response.setHeader('content-type', pages[url!] ? 'text/html' : 'binary/octet-stream').end(pages[url!] ?? picture),
  )
  const result = await crawl({ sites: [origin], depth: 1, out: scratchFolder() })
  expect([outcomes(result), result.read(0)]).toEqual([['/object'], picture])
})
