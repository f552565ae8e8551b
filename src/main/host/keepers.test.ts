import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { changeSchema } from '#shared/kept.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { Keepers } from './keepers.ts'

const draft = { name: 'mine.ts', text: 'first', base: '', mayRun: true, openedAt: 1, shownAt: 1 }

async function open(dataFolder, name) {
  const keepers = new Keepers({ dataFolder })
  const failures = []
  keepers.on('failed', ({ code }) => failures.push(code))
  onTestFinished(() => keepers.close())
  await keepers.list(name)
  return {
    failures,
    list: () => keepers.list(name),
    close: () => keepers.close(),
    change: (change) => keepers.change(name, change),
    edit: (id, fields) => keepers.change(name, { type: 'edit', id, fields, removed: [] }),
  }
}
const stored = async (dataFolder, name) => (await (await open(dataFolder, name)).list()).documents

test('two Ringsides on one folder keep each other’s changes, and what was typed last is written on quitting', async () => {
  const folder = scratchFolder()
  const id = randomUUID()
  const [one, other] = [await open(folder, 'editor.drafts'), await open(folder, 'editor.drafts')]
  one.change({ type: 'create', id, fields: draft })
  one.edit(id, { text: 'second' })
  other.edit(id, { name: 'renamed.ts' })
  expect((await one.list()).documents[id]).toEqual({ ...draft, text: 'second', name: 'renamed.ts' })
  one.close()
  other.close()
  expect(await stored(folder, 'editor.drafts')).toEqual({ [id]: { ...draft, text: 'second', name: 'renamed.ts' } })

  one.change({ type: 'delete', id })
  one.edit(id, { text: 'too late' })
  one.close()
  expect(await stored(folder, 'editor.drafts')).toEqual({})
})

test('a change that is not valid is refused alone', async () => {
  const folder = scratchFolder()
  const profile = await open(folder, 'lab.profile')
  profile.edit('only', { seed: 7 })
  profile.edit('only', { drift: 20 })
  profile.edit('only', { images: 12 })
  profile.close()
  expect(profile.failures).toEqual(['input-too-big'])
  expect((await stored(folder, 'lab.profile')).only).toMatchObject({ seed: 7, images: 12 })
})

test('what the disk refused is reported once, held, and written as soon as it can be', async () => {
  const folder = scratchFolder()
  const id = randomUUID()
  const drafts = await open(folder, 'editor.drafts')
  const forms = await open(folder, 'settings.forms')
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  for (const name of ['drafts', 'forms']) writeFileSync(join(folder, name), '')
  drafts.change({ type: 'create', id, fields: draft })
  forms.edit('lab', { url: 'typed' })
  vi.advanceTimersByTime(10_000)
  expect([drafts.failures, forms.failures]).toEqual([['folder-is-file'], ['folder-is-file']])
  for (const name of ['drafts', 'forms']) rmSync(join(folder, name))
  vi.advanceTimersByTime(5000)
  expect(await stored(folder, 'editor.drafts')).toEqual({ [id]: draft })
  expect(await stored(folder, 'settings.forms')).toEqual({ lab: { url: 'typed' } })
})

test('a password in a form outlasts a reload, and never reaches the disk', async () => {
  const folder = scratchFolder()
  const forms = await open(folder, 'settings.forms')
  forms.edit('lab', { list: { text: 'http://ana:secret@127.0.0.1/a.png' } })
  expect((await forms.list()).documents.lab.list.text).toContain('secret')
  expect(await stored(folder, 'settings.forms')).toEqual({ lab: { list: { text: 'http://127.0.0.1/a.png' } } })
})

test.each([
  ['http://ana:secr', 'http://ana:…'],
  ['http://ana:se/cr#et@pictures.test/a.png', 'http://ana:…pictures.test/a.png'],
  ['http://ana:secret@pictures.test:81/a@2x.png', 'http://pictures.test:81/a@2x.png'],
  ['http://[::1]:81/a.png http://pictures.test,a:b', 'http://[::1]:81/a.png http://pictures.test,a:b'],
])('a password that is half typed or badly written stays off the disk too: %s', async (url, expected) => {
  const folder = scratchFolder()
  ;(await open(folder, 'settings.forms')).edit('lab', { url })
  expect((await stored(folder, 'settings.forms')).lab.url).toBe(expected)
})

test('two Ringsides keep each other’s fields of one form, and each its own passwords', async () => {
  const folder = scratchFolder()
  const [one, other] = [await open(folder, 'settings.forms'), await open(folder, 'settings.forms')]
  one.edit('crawl', { sites: 'http://ana:secret@pictures.test/' })
  other.edit('crawl', { workers: 7 })
  expect((await one.list()).documents.crawl).toEqual({ sites: 'http://ana:secret@pictures.test/', workers: 7 })
  expect((await other.list()).documents.crawl).toEqual({ sites: 'http://pictures.test/', workers: 7 })
})

test('a form whose file was altered is reported and left, and what is typed then lasts until quitting', async () => {
  const folder = scratchFolder()
  const path = join(folder, 'forms', 'crawl.json')
  ;(await open(folder, 'settings.forms')).edit('crawl', { types: 'png' })
  const altered = readFileSync(path, 'utf8').replace('"png"', '5')
  writeFileSync(path, altered)
  const forms = await open(folder, 'settings.forms')
  forms.edit('crawl', { workers: 7 })
  expect(await forms.list()).toEqual({
    documents: { crawl: { workers: 7 } },
    problems: [{ code: 'settings-unreadable', values: { path } }],
  })
  expect(readFileSync(path, 'utf8')).toBe(altered)
})

test.each(['{"version":1,"dra', JSON.stringify({ version: 2, draft })])(
  'a draft that cannot be read is reported and left: %s',
  async (content) => {
    const folder = scratchFolder()
    const id = randomUUID()
    const path = join(folder, 'drafts', `${id}.json`)
    mkdirSync(dirname(path))
    writeFileSync(path, content)
    const drafts = await open(folder, 'editor.drafts')
    expect(await drafts.list()).toEqual({ documents: {}, problems: [{ code: 'draft-unreadable', values: { path } }] })
    drafts.edit(id, { text: 'other' })
    drafts.close()
    expect(readFileSync(path, 'utf8')).toBe(content)
  },
)

test.each(['../settings', 'a/b', 'a\\b', '__proto__', ''])('the id %j cannot name another file', (id) => {
  expect(changeSchema.safeParse({ type: 'delete', id }).success).toBe(false)
})
