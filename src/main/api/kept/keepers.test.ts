import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { changeSchema } from '../../../shared/kept.ts'
import { scratchFolder } from '../../../test-support/folders.ts'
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

test('what the disk refused is reported, held, and written once it can be', async () => {
  const folder = scratchFolder()
  const id = randomUUID()
  const drafts = await open(folder, 'editor.drafts')
  const forms = await open(folder, 'settings.forms')
  for (const name of ['drafts', 'forms']) writeFileSync(join(folder, name), '')
  drafts.change({ type: 'create', id, fields: draft })
  forms.edit('lab', { url: 'typed' })
  expect([drafts.failures, forms.failures]).toEqual([['folder-is-file'], ['folder-is-file']])
  for (const name of ['drafts', 'forms']) rmSync(join(folder, name))
  drafts.close()
  forms.close()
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
