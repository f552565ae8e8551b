import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { unzipSync } from 'fflate'
import { request } from 'undici'
import { expect, test } from 'vitest'
import { testFarm } from './test-support/farm.ts'

const near = { latencyMs: 0, megabitsPerSecond: 10_000, maxConnections: null, largestBytes: 50_000 }

async function get(url) {
  const { statusCode, headers, body } = await request(url, { reset: true })
  return { status: statusCode, headers, body: Buffer.from(await body.arrayBuffer()) }
}

test('the default farm has 32 hosts, images from 20 KB to 40 MB, and every kind of limit', async () => {
  const { urls, truth } = await testFarm()
  const sizes = urls.map((url) => Number(url.split('/')[4]))
  expect(new Set(urls.map((url) => new URL(url).host)).size).toBe(32)
  expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([20_000, 40_000_000])
  expect(sizes.reduce((sum, size) => sum + size)).toBe(truth.totalBytes)
  expect(truth.hosts.some(({ maxConnections }) => maxConnections! >= 700 && maxConnections! <= 1500)).toBe(true)
  expect(truth.hosts.some((host) => host.maxPerSecond)).toBe(true)
  expect(truth.hosts.some((host) => host.banSeconds)).toBe(true)
})

test('a second farm moves to other ports, with the same paths', async () => {
  const [first, second] = [await testFarm({ hosts: [near] }), await testFarm({ hosts: [near] })]
  expect(second.galleryUrl).not.toBe(first.galleryUrl)
  expect(second.urls.map((url) => url.replace(second.galleryUrl, first.galleryUrl))).toEqual(first.urls)
  expect((await get(second.urls[1])).body).toEqual((await get(first.urls[1])).body)
})

test('a key finds its ports again, whatever other farms have come or gone', async () => {
  const other = await testFarm({ hosts: [near] })
  const first = await testFarm({ hosts: [near] }, '/home/ada/pictures')
  await Promise.all([first.close(), other.close()])
  expect((await testFarm({ hosts: [near] }, '/home/ada/pictures')).urls).toEqual(first.urls)
})

test('a host refuses what passes its connection cap, and only that', async () => {
  const { urls, counts } = await testFarm({ hosts: [{ ...near, maxConnections: 3, refusal: '503' }] })
  const answers = await Promise.all(urls.slice(0, 5).map((url) => get(`${url}?seconds=1.5`)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 503, 503])
  await Promise.all(
    [0, 1, 2].map(async () => {
      for (const url of urls.slice(0, 30)) await get(url)
    }),
  )
  expect(counts).toEqual({ requests: 95, refusals: 2 })
})

test('every link of the gallery leads somewhere, and robots.txt closes its private part', async () => {
  const { galleryUrl } = await testFarm({ hosts: [near, near] })
  const found = new Set([galleryUrl, `${galleryUrl}sitemap.xml`])
  let markup = ''
  for (const url of found) {
    const { status, headers, body } = await get(url)
    expect(status, url).toBe(200)
    if (!/html|xml/.test(headers['content-type'] as string)) continue
    markup += body
    for (const [link] of body.toString().matchAll(/(?<=["> ])(http:\/\/127|\/)[^"< ]*/g))
      found.add(new URL(link, url).href)
  }
  for (const way of ['srcset=', '<picture>', 'data-src=', 'og:image', '.png">Full size']) expect(markup).toContain(way)
  expect(found.size).toBeGreaterThan(450)
  expect(String((await get(`${galleryUrl}robots.txt`)).body)).toContain('Disallow: /private/')
})

test('the collections open', async () => {
  const { galleryUrl } = await testFarm({ hosts: [near] })
  expect(Object.keys(unzipSync((await get(`${galleryUrl}collections/postcards.zip`)).body))).toHaveLength(6)
  const pdf = (await get(`${galleryUrl}collections/catalogue.pdf`)).body.toString('latin1')
  const offsets = [...pdf.matchAll(/^(\d{10}) 00000 n $/gm)].map(([, offset]) => Number(offset))
  expect(offsets).toHaveLength(15)
  offsets.forEach((offset, index) => expect(pdf.startsWith(`${index + 1} 0 obj`, offset)).toBe(true))
})

test('odd requests get an answer and leave the farm running', async () => {
  const { galleryUrl, urls } = await testFarm({ hosts: [near] })
  for (const path of ['images/19999/a-1.png', 'images/40000001/a-1.png', '%zz', 'albums/99/'])
    expect((await get(galleryUrl + path)).status).toBe(404)
  const socket = connect(Number(new URL(galleryUrl).port), '127.0.0.1')
  socket.write(`HEAD ${new URL(urls[0]).pathname} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`)
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200.*Content-Length: 50000.*\r\n\r\n$/s)
  expect((await get(`${urls[0]}?seconds=x`)).body).toHaveLength(50_000)
})
