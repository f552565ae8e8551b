import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import { createTar } from 'nanotar'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../../test-support/folders.ts'
import { findHandIns } from './find-hand-ins.ts'

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content)
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])))

async function lay(files) {
  const folder = join(await scratchFolder(), 'class')
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), bytesOf(content))
  }
  return folder
}
const list = async (...paths) =>
  (await findHandIns(paths)).map(({ file, source, problem }) => `${file}: ${problem?.code ?? source}`)

test('a class’s folder, as students really hand it in', async () => {
  const folder = await lay({
    'group 10/ring.ts': 'a',
    'group 2/RING.JS': '\ufeffb',
    'group 2/report.pdf': 'no',
    'group 2/types.d.ts': 'no',
    'group 2/node_modules/x/index.js': 'no',
    '.git/hook.js': 'no',
    'Zoé.ZIP': zip({
      'src\\ring.ts': 'c',
      '__MACOSX/src/._ring.ts': 'no',
      '../../élection.js': 'd',
      'inner.zip': zip({ 'ring.ts': 'e' }),
    }),
    'tar.tgz': gzipSync(
      createTar([{ name: './x/ring.ts', data: 'f' }, { name: 'x/ring.ts', data: 'g' }, { name: 'y' }]),
    ),
  })
  symlinkSync(folder, join(folder, 'group 2/loop'), 'junction')
  expect(await list(folder)).toEqual([
    'class/group 2/RING.JS: b',
    'class/group 10/ring.ts: a',
    'class/tar.tgz/x/ring.ts: f',
    'class/tar.tgz/x/ring.ts (2): g',
    'class/Zoé.ZIP/élection.js: d',
    'class/Zoé.ZIP/inner.zip/ring.ts: e',
    'class/Zoé.ZIP/src/ring.ts: c',
  ])
})

test('what cannot be read gets a row, and the rest is still found', async () => {
  const nested = [1, 2, 3, 4].reduce((inner) => zip({ 'z.zip': inner }), zip({ 'a.ts': '' }))
  const folder = await lay({
    'a.zip': 'not a zip',
    'b.zip': zip({ 'report.pdf': '' }),
    'c.rar': '',
    'd.zip': zip({ 'bomb.ts': new Uint8Array(5e6), 'fine.ts': 'fine' }),
    'e.zip': nested,
    'f.ts': ' '.repeat(300_000),
  })
  expect(await list(folder)).toEqual([
    'class/a.zip: archive-damaged',
    'class/b.zip: grade-nothing-found',
    'class/c.rar: archive-unsupported',
    'class/d.zip/bomb.ts: file-too-large',
    'class/d.zip/fine.ts: fine',
    'class/e.zip/z.zip/z.zip/z.zip/z.zip: archive-too-deep',
    'class/f.ts: file-too-large',
  ])
})

test('files of one name keep their folders, and one given twice counts once', async () => {
  const folder = await lay({ 'a/ring.ts': 'a', 'b/ring.ts': 'b', 'b/ring.txt': 'c' })
  const paths = ['a/ring.ts', 'b/ring.ts', 'b', 'b/ring.txt'].map((name) => join(folder, name))
  expect(await list(...paths)).toEqual(['a/ring.ts: a', 'b/ring.ts: b', 'b/ring.txt: c'])
})

test('nothing to grade, or too much, is refused', async () => {
  const many = zip(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.js`, ''])))
  const folder = await lay({ 'empty/notes.txt': '', 'bad.zip': 'PK', 'many.zip': many })
  await expect(list(join(folder, 'empty'))).rejects.toThrow('grade-nothing-found')
  await expect(list(join(folder, 'bad.zip'))).rejects.toThrow('archive-damaged')
  await expect(list(join(folder, 'many.zip'))).rejects.toThrow('grade-too-many-files')
  await expect(list(join(folder, 'missing'))).rejects.toThrow('ENOENT')
})
