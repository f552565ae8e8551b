import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { type Handler, picture, sendPicture, serve } from '#main/download/test-support/servers.ts'
import { openDatabase } from '#main/storage/sqlite.ts'
import { isFinished, wasComplete } from '#shared/crawler/finished.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { Frontier } from './crawl/frontier.ts'
import { recordPath } from './storage/record-format.ts'
import { summarise } from './summary.ts'
import { crawl, filesIn, listOf, startCrawl } from './test-support/crawl.ts'

/** Acts once, as a crawl takes in the first batch of its list. */
function onFirstBatch(act: () => void) {
  const spy = vi.spyOn(Frontier.prototype, 'add').mockImplementation(function (this: Frontier, link) {
    spy.mockRestore()
    this.add(link)
    act()
  })
}

async function cancelWhileReading(input: object) {
  const running = startCrawl(input)
  onFirstBatch(running.cancel)
  return (await running.completion).result!
}

function fileOf(urls: string[]) {
  const path = join(scratchFolder(), 'list.txt')
  writeFileSync(path, urls.join('\n'))
  return { kind: 'file', path }
}

/** Long links, so that few of them make many batches. */
const long = (urls: string[]) => urls.map((url) => `${url}?${'x'.repeat(4000)}`)

/** Leaves in a record only the notes that the first release wrote. */
function asFirstRelease(folder: string) {
  const record = openDatabase(recordPath(folder))
  record.exec(`UPDATE notes SET value = json_remove(value, '$.sources') WHERE name = 'run';
    DELETE FROM notes WHERE name IN ('loginOrigins', 'queue')`)
  record.close()
}

describe('a crawl cancelled while its list is read', () => {
  it.each([
    ['a file', fileOf],
    ['pasted text', listOf],
  ])('reads on from %s, given only its folder', async (_, listFrom) => {
    const { urls, hits } = await serve()
    const out = scratchFolder()
    const first = await cancelWhileReading({ list: listFrom(long(urls(100))), out })
    expect(first.pending).toBeLessThan(100)
    expect(await summarise(out)).toMatchObject({ finished: false, unread: { code: 'list-unread' } })
    const second = await crawl({ out })
    expect([second.saved, hits.length, isFinished(second)]).toEqual([100, 100, true])
    expect(await summarise(out)).toMatchObject({ finished: true, saved: 100 })
  })

  it.each([
    ['list-gone', (path: string) => rmSync(path)],
    ['list-changed', (path: string) => appendFileSync(path, '\n')],
    ['list-unknown', (_: string, out: string) => asFirstRelease(out)],
  ])('is not finished with %s, until it is given its list', async (code, spoil) => {
    const urls = long((await serve()).urls(100))
    const [list, out] = [fileOf(urls), scratchFolder()]
    const { pending } = await cancelWhileReading({ list, out })
    spoil(list.path, out)
    const second = await crawl({ out })
    expect(second).toMatchObject({ saved: pending, pending: 0, unread: { code } })
    expect(isFinished(second)).toBe(false)
    expect(await summarise(out)).toMatchObject({ finished: false, unread: { code } })
    expect(await crawl({ list: fileOf(urls), out })).toMatchObject({ requests: 100 - pending, unread: undefined })
    expect(await summarise(out)).toMatchObject({ finished: true, saved: 100 })
  })
})

it('keeps the sites of a crawl that is cancelled before it has met them', async () => {
  const { origin } = await serve(({ url }, response) => response.end(url === '/' ? '<img src="a.jpg">' : picture))
  const out = scratchFolder()
  const running = startCrawl({ sites: [origin], out })
  running.cancel()
  expect(isFinished((await running.completion).result!)).toBe(false)
  expect(await crawl({ out })).toMatchObject({ saved: 1, unread: undefined })
})

it('is not finished by a list that is rewritten while it is read', async () => {
  const list = fileOf(long((await serve()).urls(100)))
  onFirstBatch(() => truncateSync(list.path, 0))
  const result = await crawl({ list, out: scratchFolder() })
  expect(result).toMatchObject({ pending: 0, unread: { code: 'list-changed' } })
})

it('needs no list that it has read, and says when it had nothing to do', async () => {
  const [list, out] = [fileOf((await serve()).urls(3)), scratchFolder()]
  expect(wasComplete(await crawl({ list, out }))).toBe(false)
  rmSync(list.path)
  expect(wasComplete(await crawl({ out }))).toBe(true)
})

describe('the disk', () => {
  /** Crawls 30 links one at a time, and acts when the 11th is requested. */
  async function meddle(act: (out: string) => void) {
    const out = join(scratchFolder(), 'out')
    const { urls, hits } = await serve((request, response) => {
      if (hits.length === 11) act(out)
      sendPicture(request, response)
    })
    return { out, hits, ending: crawl({ list: listOf(urls(30)), out, workers: 1 }) }
  }

  it('stops a crawl whose folder is removed, which is not made anew', async () => {
    const { out, hits, ending } = await meddle((out) => rmSync(out, { recursive: true }))
    await expect(ending).rejects.toThrow('folder-gone')
    expect(existsSync(out)).toBe(false)
    expect(hits.length).toBeLessThan(14)
  })

  it.skipIf(process.platform === 'win32')('stops a crawl whose folder is renamed, to be resumed there', async () => {
    const { out, ending } = await meddle((out) => renameSync(out, `${out}-moved`))
    await expect(ending).rejects.toThrow('folder-gone')
    expect(await crawl({ out: `${out}-moved` })).toMatchObject({ saved: 30, failed: 0, requests: 20 })
    expect([existsSync(out), filesIn(`${out}-moved`).length]).toEqual([false, 30])
  })

  it('is asked at the end for each saved file', async () => {
    const { out, ending } = await meddle((out) => filesIn(out).forEach((file) => rmSync(join(out, file))))
    expect(await ending).toMatchObject({ saved: 20, pending: 10, missing: 10 })
    expect(await crawl({ out })).toMatchObject({ saved: 30, missing: 0, requests: 10 })
  })

  it('has a short file fetched again, and one that was edited left alone', async () => {
    const out = scratchFolder()
    const { rows } = await crawl({ list: listOf((await serve()).urls(3)), out })
    truncateSync(join(out, rows[0].file!), picture.length - 1)
    appendFileSync(join(out, rows[1].file!), 'a caption')
    expect(await summarise(out)).toMatchObject({ finished: false, missing: 1 })
    const { read, requests } = await crawl({ out })
    expect([requests, read(0), read(1).length]).toEqual([1, picture, picture.length + 9])
  })

  it('keeps a .partial folder of the user’s', async () => {
    const out = scratchFolder()
    mkdirSync(join(out, '.partial'))
    writeFileSync(join(out, '.partial/1.part'), 'my thesis')
    await crawl({ list: listOf((await serve()).urls(2)), out })
    expect(readFileSync(join(out, '.partial/1.part'), 'utf8')).toBe('my thesis')
  })
})

describe('another list on an unfinished folder', () => {
  async function unfinished() {
    const urls = (await serve()).urls(9)
    const out = scratchFolder()
    expect(await cancelWhileReading({ list: listOf(urls.slice(0, 5)), out })).toMatchObject({ pending: 5 })
    return { urls, out }
  }

  it('is refused, with the links that would be dropped, until that is agreed to', async () => {
    const { urls, out } = await unfinished()
    const input = { list: fileOf(urls.slice(3)), out }
    await expect(crawl(input)).rejects.toMatchObject({ problem: { code: 'folder-unfinished', values: { count: 3 } } })
    expect(await summarise(out)).toMatchObject({ pending: 5 })
    expect(await crawl({ ...input, dropPending: true })).toMatchObject({ saved: 6, pending: 0 })
  })

  it('goes ahead where it names every pending link', async () => {
    const { urls, out } = await unfinished()
    expect(await crawl({ list: fileOf(urls), out })).toMatchObject({ saved: 9, pending: 0 })
  })
})

describe('links with a login, resumed', () => {
  const guarded: Handler = ({ headers, url }, response) =>
    headers.authorization === `Basic ${btoa('me:secret')}`
      ? response.end(url === '/' ? '<img src="a.jpg">' : picture)
      : response.writeHead(401).end()
  const withLogin = (url: string) => url.replace('//', '//me:secret@')

  it('take it from the list’s file', async () => {
    const out = scratchFolder()
    await cancelWhileReading({ list: fileOf((await serve(guarded)).urls(3).map(withLogin)), out })
    expect(await crawl({ out })).toMatchObject({ saved: 3, failed: 0 })
  })

  it.each(['as it is', 'of the first release'])('ask for it where they were pasted, in a record %s', async (kind) => {
    const { urls, origin, hits } = await serve(guarded)
    const out = scratchFolder()
    await cancelWhileReading({ list: listOf(urls(3).map(withLogin)), out })
    expect(readFileSync(recordPath(out), 'latin1')).not.toMatch(new RegExp(`secret|${btoa('me:secret')}`))
    if (kind !== 'as it is') asFirstRelease(out)
    const refusal = { problem: { code: 'login-needed', values: { origin } } }
    await expect(crawl({ out })).rejects.toMatchObject(refusal)
    // As History gives the list back.
    await expect(crawl({ list: listOf(urls(3)), out })).rejects.toMatchObject(refusal)
    expect(hits).toEqual([])
    expect(await crawl({ out, logins: [withLogin(origin)] })).toMatchObject({ saved: 3, failed: 0 })
  })

  it('ask for a site’s', async () => {
    const { origin } = await serve(guarded)
    const input = { sites: [withLogin(origin)], out: scratchFolder() }
    const running = startCrawl(input)
    running.cancel()
    await running.completion
    await expect(crawl({ out: input.out })).rejects.toThrow('login-needed')
    expect(await crawl(input)).toMatchObject({ saved: 1, failed: 0 })
  })

  it('take one that was added to the list after they failed', async () => {
    const [urls, out] = [(await serve(guarded)).urls(2), scratchFolder()]
    expect(await crawl({ list: fileOf(urls), out })).toMatchObject({ failed: 2 })
    expect(await crawl({ list: fileOf(urls.map(withLogin)), out, retryFailed: true })).toMatchObject({ saved: 2 })
  })
})
