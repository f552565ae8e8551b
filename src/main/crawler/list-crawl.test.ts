import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { jpeg, picture, sendPicture, serve } from '#main/download/test-support/servers.ts'
import { SharedFolders } from '#main/host/shared-folders.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import { openDatabase } from '#main/storage/sqlite.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { webp as makeWebp } from '#test-support/pictures.ts'
import calls from './calls.ts'
import exportJob from './export.job.ts'
import { crawl, filesIn, listOf, rowsIn, startCrawl } from './test-support/crawl.ts'

const disk = vi.hoisted(() => ({ writesLeft: Infinity }))
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const writeSync = (...args: Parameters<typeof fs.writeSync>) => {
    if (disk.writesLeft-- <= 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' })
    return fs.writeSync(...args)
  }
  const statfsSync = () => ({ bavail: disk.writesLeft > 0 ? 1e6 : 0, bsize: 4096 })
  return { ...fs, writeSync, statfsSync }
})

const webp = makeWebp()
const call = (name: string, input: object) =>
  calls.find((call) => call.name === name)!.run(input, { sharedFolders: new SharedFolders() } as never)

it('reads a list as people save it, and asks for each link once, encoded once', async () => {
  const { origin, paths } = await serve()
  const path = join(scratchFolder(), 'list.txt')
  writeFileSync(path, `\ufeff${origin}/mon été.jpg\r\n${origin}/x%20y.jpg\r\nhttp://\r\n${origin}/x y.jpg#again\r\n`)
  const result = await crawl({ list: { kind: 'file', path }, out: scratchFolder() })
  expect(paths().sort()).toEqual(['/mon%20%C3%A9t%C3%A9.jpg', '/x%20y.jpg'])
  expect(result).toMatchObject({
    saved: 2,
    bytes: 2 * picture.length,
    pending: 0,
    fraction: 1,
    badLines: [{ line: 3 }],
  })
})

it('gives each URL its own file, under the same name on every run', async () => {
  const [a, b] = await Promise.all([serve(), serve()])
  const list = listOf([`${a.origin}/1.jpg`, `${b.origin}/1.jpg`, `${a.origin}/1.jpg?v=2`, `${a.origin}/..%2f..%2fCON`])
  const [first, second] = [scratchFolder(), scratchFolder()]
  const { rows } = await crawl({ list, out: first })
  await crawl({ list, out: second })
  expect(filesIn(first)).toEqual(rows.map(({ file }) => file).sort())
  expect(filesIn(second)).toEqual(filesIn(first))
  expect(new Set(filesIn(first)).size).toBe(4)
})

it('types files by their bytes, keeps unknown ones whole, and never saves an error page', async () => {
  const noise = randomBytes(9000).fill('{"\0', 0, 3)
  const answers: Record<string, [string, string | Buffer, string]> = {
    '/a.jpg': ['image/jpeg', webp, 'webp'],
    '/b.jpg': ['image/jpeg', noise, 'bin'],
    '/c.exe': ['text/plain', noise, 'bin'],
    '/d.txt': ['text/plain', 'notes', 'txt'],
    '/e.bin': ['application/octet-stream', '', 'bin'],
    '/f.jpg': ['image/jpeg', '<!DOCTYPE html><h1>Gone</h1>', 'not-an-image'],
    '/g': ['application/json', '{"error":"quota"}', 'not-an-image'],
    '/h.png': ['text/plain', 'Not found', 'not-an-image'],
    '/i.png': ['image/png', '', 'not-an-image'],
    '/j.jpg': ['image/jpeg', 'File not found.', 'not-an-image'],
    '/k.php?id=1': ['text/html', 'Error: no such image', 'not-an-image'],
    '/l': ['image/png', '', 'not-an-image'],
  }
  const { origin } = await serve(({ url }, response) =>
    response.setHeader('content-type', answers[url!][0]).end(answers[url!][1]),
  )
  const out = scratchFolder()
  const { rows, read } = await crawl({ list: listOf(Object.keys(answers).map((path) => origin + path)), out })
  expect(rows.map(({ file, cause }) => cause ?? file!.split('.').at(-1))).toEqual(
    Object.values(answers).map((answer) => answer[2]),
  )
  expect([read(0), read(1), filesIn(out).length]).toEqual([webp, noise, 5])
})

it('filters by type, size and X-Robots-Tag, decompressed size included, and looks again when a filter changes', async () => {
  const bomb = gzipSync(Buffer.concat([picture, Buffer.alloc(20_000_000)]))
  const bodies = [picture, webp, jpeg(100), jpeg(90_000), bomb, picture]
  const { urls } = await serve(({ url }, response) => {
    if (url === '/5.jpg') response.setHeader('content-encoding', 'gzip')
    if (url === '/6.jpg') response.setHeader('x-robots-tag', 'noimageindex')
    response.end(bodies[parseInt(url!.slice(1)) - 1])
  })
  const input = { list: listOf(urls(6)), out: scratchFolder(), minBytes: 101, maxBytes: 50_000 }
  const { rows, skipped } = await crawl({ ...input, types: ['JPEG', '.png'] })
  expect(rows.map(({ cause }) => cause)).toEqual([
    null,
    'filtered-type',
    'filtered-small',
    'filtered-large',
    'filtered-large',
    'robots-tag',
  ])
  expect([skipped, filesIn(input.out).length]).toEqual([5, 1])
  expect(await crawl({ out: input.out })).toMatchObject({ saved: 1, requests: 0 })
  expect(await crawl(input)).toMatchObject({ saved: 2, skipped: 4 })
})

it('fails a download past the size cap before reading it', async () => {
  const { urls } = await serve((_, response) => response.writeHead(200, { 'content-length': 6e8 }).write(picture))
  expect((await crawl({ list: listOf(urls(1)), out: scratchFolder() })).rows).toMatchObject([
    { status: 'failed', cause: 'size-cap-passed' },
  ])
})

it('saves many files byte for byte once the second thread takes part', async () => {
  const bodies = Array.from({ length: 40 }, (_, index) => jpeg(index === 0 ? 300_000 : 20 + index * 701))
  const bodyOf = (path: string) => bodies[parseInt(path.slice(1)) % bodies.length]
  const servers = await Promise.all(
    [0, 1].map(() =>
      serve(async ({ url }, response) => {
        if (url === '/250.jpg') await sleep(300)
        response.write(bodyOf(url!).subarray(0, 7))
        response.end(bodyOf(url!).subarray(7))
      }),
    ),
  )
  const out = scratchFolder()
  const { rows, read } = await crawl({
    list: listOf([...servers[0].urls(600), ...servers[1].urls(3)]),
    out,
    workers: 1,
  })
  expect(rows.filter(({ url }, index) => !read(index).equals(bodyOf(new URL(url).pathname)))).toEqual([])
  expect(filesIn(out)).toHaveLength(603)
})

describe('running again', () => {
  it('fetches nothing, then only what failed when asked, then only a file that was removed', async () => {
    let isDown = true
    const { urls, hits, paths } = await serve(({ url }, response) =>
      isDown && /[456]/.test(url!) ? response.writeHead(503).end() : response.end(webp),
    )
    const input = { list: listOf(urls(10)), out: scratchFolder(), retries: 0 }
    const first = await crawl(input)
    expect(first).toMatchObject({ saved: 7, failed: 3, causes: [{ count: 3, problem: { code: 'http-refused' } }] })
    isDown = false
    hits.length = 0
    expect(await crawl(input)).toMatchObject({ saved: 7, failed: 3, requests: 0, causes: [{ count: 3 }] })
    expect(await crawl({ out: input.out, retryFailed: true })).toMatchObject({ saved: 10, failed: 0, causes: [] })
    expect(paths().sort()).toEqual(['/4.jpg', '/5.jpg', '/6.jpg'])
    rmSync(join(input.out, first.rows[0].file!))
    expect(await crawl(input)).toMatchObject({ saved: 10, bytes: 10 * webp.length, requests: 1 })
  })

  it('with only the folder starts the testbed that it was crawling', async () => {
    const out = scratchFolder()
    const profile = { preset: 'mixed', images: 3, hosts: [{ latencyMs: 0, megabitsPerSecond: 100 }] }
    const { rows } = await crawl({ list: { kind: 'testbed' }, profile, out })
    rmSync(join(out, rows[0].file!))
    expect(await crawl({ out })).toMatchObject({ saved: 3, failed: 0, requests: 1, emulated: true })
  })

  it('retries a discarded crawl from its record', async () => {
    const { urls, hits } = await serve((_, response) => response.writeHead(hits.length === 1 ? 404 : 200).end(picture))
    const input = { list: listOf(urls(3)), discard: true }
    const { folder } = await crawl(input)
    onTestFinished(() => rmSync(folder!, { recursive: true }))
    expect(await crawl({ ...input, recordFolder: folder, retryFailed: true })).toMatchObject({
      saved: 3,
      requests: 1,
      folder,
    })
  })

  it('has the list’s credentials, which are never written down', async () => {
    let isDown = true
    const { urls } = await serve(({ headers }, response) =>
      response.writeHead(isDown || headers.authorization !== `Basic ${btoa('me:secret')}` ? 401 : 200).end(picture),
    )
    const input = { list: listOf(urls(2).map((url) => url.replace('//', '//me:secret@'))), out: scratchFolder() }
    const first = await crawl(input)
    isDown = false
    expect(await crawl({ ...input, retryFailed: true })).toMatchObject({ saved: 2 })
    const written = [JSON.stringify(first), readFileSync(join(input.out, 'crawl.sqlite')), filesIn(input.out)].join()
    expect(written).not.toMatch(new RegExp(`secret|${btoa('me:secret')}`))
  })

  it('is refused while the folder is in use, and finishes what Cancel left', async () => {
    let isStuck = true
    const { urls, hits } = await serve((request, response) =>
      isStuck ? response.write(jpeg(9000)) : sendPicture(request, response),
    )
    const input = { list: listOf(urls(4)), out: scratchFolder() }
    const running = startCrawl(input)
    await vi.waitFor(() => expect(hits.length).toBeGreaterThan(1), 10_000)
    await expect(crawl(input)).rejects.toThrow('folder-in-use')
    running.cancel()
    expect(await running.completion).toMatchObject({ cancelled: true, result: { pending: 4 } })
    expect(filesIn(input.out)).toEqual([])
    isStuck = false
    expect(await crawl(input)).toMatchObject({ saved: 4, pending: 0 })
  })

  it.each([
    [
      'record-newer',
      (path: string) =>
        [openDatabase(path)].forEach((record) => [record.exec('PRAGMA user_version = 2'), record.close()]),
    ],
    ['record-damaged', (path: string) => writeFileSync(path, 'not a database, but someone’s notes')],
    ['record-damaged', (path: string) => writeFileSync(path, readFileSync(path).fill(7, 4096))],
  ])('leaves the record as it is with %s', async (problem, spoil) => {
    const input = { list: listOf((await serve()).urls(1)), out: scratchFolder() }
    await crawl(input)
    const path = join(input.out, 'crawl.sqlite')
    spoil(path)
    const before = readFileSync(path)
    await expect(crawl(input)).rejects.toThrow(problem)
    expect(() => rowsIn(input.out)).toThrow(problem)
    expect(readFileSync(path).equals(before)).toBe(true)
  })
})

describe('a pause', () => {
  it('stops requests and deadlines until the crawl is resumed', async () => {
    const { urls, hits } = await serve((_, response) => {
      if (hits.length === 2) running.signal('pause')
      response.write(picture)
      setTimeout(() => response.end(picture), 20)
    })
    let paused
    const input = { list: listOf(urls(5)), out: scratchFolder(), workers: 1, retries: 0, deadlineSeconds: 1 }
    const running = startCrawl(input, (progress) => (paused = progress.paused))
    await vi.waitFor(() => expect(paused).toEqual({ code: 'crawl-paused' }), 10_000)
    await sleep(1200)
    expect(hits).toHaveLength(2)
    running.signal('resume')
    expect((await running.completion).result).toMatchObject({ saved: 5, requests: 5, paused: undefined })
  })

  it('for a disk that fills at file 5 says why, and ends with nothing lost when room appears', async () => {
    onTestFinished(() => void (disk.writesLeft = Infinity))
    const input = { list: listOf((await serve()).urls(10)), out: scratchFolder(), retries: 0 }
    disk.writesLeft = 4
    const unattended = await crawl({ ...input, diskWaitSeconds: 0 })
    expect(unattended).toMatchObject({ saved: 4, failed: 0, pending: 6, paused: { code: 'disk-full' } })
    expect(filesIn(input.out)).toHaveLength(4)

    const running = startCrawl(input, ({ paused }) => paused && (disk.writesLeft = Infinity))
    expect((await running.completion).result).toMatchObject({ saved: 10, failed: 0, paused: undefined })
    expect(filesIn(input.out).map((file) => readFileSync(join(input.out, file)))).toEqual(new Array(10).fill(picture))
  })
})

it('takes a list longer than its memory, each link once', async () => {
  const servers = await Promise.all([0, 1, 2].map(() => serve(sendPicture, { robots: 'User-agent: *\nDisallow: /no' })))
  const padding = 'x'.repeat(2000)
  const urls = Array.from(
    { length: 4500 },
    (_, index) => `${servers[index % 3].origin}/${index % 50 ? 'no' : ''}${index}?${padding}`,
  )
  const path = join(scratchFolder(), 'list.txt')
  writeFileSync(path, [...urls, ...urls.slice(0, 10), ...urls.slice(-100)].join('\n'))
  const running = startCrawl({ list: { kind: 'file', path }, out: scratchFolder(), workers: 1, maxBitsPerSecond: 1e6 })
  expect((await running.completion).result).toMatchObject({ saved: 90, skipped: 4410, pending: 0, requests: 90 })
})

it('pages, filters and exports the results, of a discarded crawl too', async () => {
  const { urls } = await serve(({ url }, response) => response.writeHead(url === '/2.jpg' ? 404 : 200).end(picture))
  const { folder } = await crawl({ list: listOf(urls(5)), discard: true })
  onTestFinished(() => rmSync(folder!, { recursive: true }))
  expect(filesIn(folder!)).toEqual([])
  expect(call('crawler.results', { folder, status: 'saved', offset: 1, limit: 2 })).toMatchObject({
    total: 4,
    rows: [{ url: urls(3)[2], file: null, bytes: picture.length }, { url: urls(4)[3] }],
  })
  expect(await call('crawler.summary', { folder })).toMatchObject({ saved: 4, discarded: true, causes: [{ count: 1 }] })
  const path = join(scratchFolder(), 'failed.csv')
  await runJob(exportJob, { folder, path, status: 'failed', language: 'fr' })
  expect(readFileSync(path, 'utf8').split('\r\n')[1]).toBe(
    `${urls(2)[1]};failed;Introuvable (HTTP 404).;http-not-found;;0;;;`,
  )

  const saved = await crawl({ list: listOf(urls(5)), out: scratchFolder(), workers: 1 })
  expect(call('crawler.gallery', { folder: saved.folder, offset: 3 })).toMatchObject({
    total: 4,
    items: [{ url: urls(5)[4], src: expect.stringMatching(/^media\/.+\.jpg$/) }],
  })
})

it('refuses bad input before it creates anything', async () => {
  const parent = scratchFolder()
  const out = join(parent, 'out')
  await expect(crawl({ list: { kind: 'file', path: join(parent, 'none.txt') }, out })).rejects.toThrow(/none\.txt/)
  await expect(crawl({ sites: ['ftp://me:secret@host/'], out })).rejects.toThrow(
    'crawl-bad-site {"site":"ftp://host/"}',
  )
  await expect(crawl({ out })).rejects.toThrow('crawl-no-source')
  await expect(crawl({ sites: ['testbed'] })).rejects.toThrow('crawl-no-destination')
  expect(readdirSync(parent)).toEqual([])
})

it('reads robots.txt again for the links that it forbade, when asked to retry', async () => {
  let rules = 'User-agent: *\nDisallow: /'
  const { urls } = await serve(sendPicture, { robots: (_, response) => response.end(rules) })
  const input = { list: listOf(urls(2)), out: scratchFolder() }
  expect(await crawl(input)).toMatchObject({ skipped: 2 })
  rules = 'User-agent: *\nDisallow: /1'
  expect(await crawl({ ...input, retryFailed: true })).toMatchObject({ saved: 1, skipped: 1, requests: 1 })
})
