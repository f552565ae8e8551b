import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { describe, expect, test } from 'vitest'
import { keepDroppedFile } from '../editor/submissions.ts'
import { moodle, zip } from '../test-support/archives.ts'
import { hasTool, lay, shell } from '../test-support/hand-ins.ts'
import { inUtf16 } from '../test-support/sources.ts'
import { findHandIns } from './find-hand-ins.ts'

function tar(entries) {
  const archive = pack()
  for (const [name, content] of entries) archive.entry({ name }, content)
  archive.finalize()
  return buffer(archive)
}
const list = async (...paths) =>
  (await findHandIns(paths)).map(({ file, source, problem }) => `${file}: ${problem?.code ?? source}`)
const named = async (...paths) => (await findHandIns(paths)).map(({ group, label }) => `${group} | ${label}`)

test('a class’s folder, as students really hand it in', async () => {
  const folder = lay({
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
      await tar([
        ['./x/ring.ts', 'f'],
        ['x/ring.ts', 'g'],
        ['y', ''],
      ]),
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
  const folder = lay({
    'a.zip': 'not a zip',
    'b.zip': zip({ 'report.pdf': '' }),
    'c.rar': '',
    'd.zip': zip({ 'bomb.ts': new Uint8Array(5e6), 'fine.ts': 'fine' }),
    'e.zip': nested,
    'f.ts': ' '.repeat(300_000),
  })
  expect(await list(folder)).toEqual([
    'class/a.zip: archive-damaged',
    'class/b.zip: grade-other-files',
    'class/c.rar: archive-unsupported',
    'class/d.zip/bomb.ts: file-too-large',
    'class/d.zip/fine.ts: fine',
    'class/e.zip/z.zip/z.zip/z.zip/z.zip: archive-too-deep',
    'class/f.ts: file-too-large',
  ])
})

test('files of one name keep their folders, and one given twice counts once', async () => {
  const folder = lay({ 'a/ring.ts': 'a', 'b/ring.ts': 'b', 'b/ring.txt': 'c' })
  const paths = ['a/ring.ts', 'b/ring.ts', 'b', 'b/ring.txt'].map((name) => join(folder, name))
  expect(await list(...paths)).toEqual(['a/ring.ts: a', 'b/ring.ts: b', 'b/ring.txt: c'])
})

test('nothing to grade, or too much, is refused', async () => {
  const many = await tar(Array.from({ length: 2001 }, (_, at) => [`${at}.js`, '']))
  const folder = lay({ 'empty/notes.txt': '', 'bad.zip': 'PK', 'many.tar': many })
  await expect(list(join(folder, 'empty'))).rejects.toThrow(/grade-other-files.*notes.txt/)
  await expect(list(join(folder, 'bad.zip'))).rejects.toThrow('archive-damaged')
  await expect(list(join(folder, 'many.tar'))).rejects.toThrow('grade-too-many-files')
  await expect(list(join(folder, 'missing'))).rejects.toThrow('ENOENT')
})

describe('a student with nothing to grade', () => {
  test('has a row that says what was found', async () => {
    const folder = lay({
      'ada/src/ring.ts': 'a',
      'ada/docs/report.pdf': '',
      'ada/plot.py': '',
      'bob/report.pdf': '',
      'bob/src/Ring.java': '',
      'cleo/ring.ts.txt': '',
      'dan/ring.cjs': '',
      'eve/': '',
      'fay/work.7z': '',
      'gus.zip': Buffer.from('Rar!\x1a\x07\x01\x00 and more'),
      'hal.zip': zip({}),
      'ivy.java': '',
      'jo.tgz': '',
      'README.md': '',
    })
    const rows = await findHandIns([folder])
    expect(rows.map(({ file, problem }) => [file, problem?.code, problem?.values?.found])).toEqual([
      ['class/ada/src/ring.ts', undefined, undefined],
      ['class/bob', 'grade-other-files', 'Ring.java, report.pdf'],
      ['class/cleo', 'grade-other-files', 'ring.ts.txt'],
      ['class/dan', 'grade-other-files', 'ring.cjs'],
      ['class/eve', 'grade-empty', undefined],
      ['class/fay/work.7z', 'archive-unsupported', undefined],
      ['class/gus.zip', 'archive-unsupported', undefined],
      ['class/hal.zip', 'grade-empty', undefined],
      ['class/ivy.java', 'grade-other-file', 'ivy.java'],
      ['class/jo.tgz', 'archive-damaged', undefined],
    ])
    expect(rows.map(({ group }) => group).join(' ')).toBe('ada bob cleo dan eve fay gus hal ivy jo')
  })

  test('has one in a tutorial group, in a class of loose files, and beside a late hand-in', async () => {
    const folder = lay({
      'year/TD1/ada/ring.ts': 'a',
      'year/TD1/bob/Ring.java': '',
      'year/TD2/cleo/ring.ts': 'c',
      'year/TD2/dan/': '',
      'year/TD2/eve.zip': zip({ 'ring.ts': 'e' }),
      'year/TD2/sujet/ring.ts': 's',
      'loose/ada.ts': 'a',
      'loose/ada.pdf': '',
      'loose/bob.js': 'b',
      'loose/cleo.pdf': '',
      'loose/sujet.pdf': '',
      'late.zip': zip({ 'ring.ts': 'l' }),
    })
    expect((await list(join(folder, 'year'))).filter((row) => row.includes('grade-'))).toEqual([
      'year/TD1/bob: grade-other-files',
      'year/TD2/dan: grade-empty',
    ])
    expect(await named(join(folder, 'loose'))).toEqual(['ada | ada.ts', 'bob | bob.js', 'cleo | cleo.pdf'])
    expect(await named(join(folder, 'year/TD1'), join(folder, 'late.zip'))).toEqual([
      'late | late.zip/ring.ts',
      'TD1/ada | TD1/ada/ring.ts',
      'TD1/bob | TD1/bob',
    ])
  })

  test('is not seen in the folders of one student’s project', async () => {
    const folder = lay({ 'ada/src/ring.ts': 'a', 'ada/rapport/a.pdf': '', 'ada/eslint.config.cjs': '' })
    expect(await named(join(folder, 'ada'))).toEqual(['ada | src/ring.ts'])
  })
})

describe('names', () => {
  test('in Moodle’s download are the students’ own, with or without folders', async () => {
    const folder = lay({
      'INF431-TP 2 Élection-88211.zip': zip({
        [`${moodle('Anaïs Lefèvre', 11)}/tp.zip`]: zip({ 'tp/ring.ts': 'a', 'misc/a.png': '' }),
        [`${moodle('Anaïs Lefèvre', 11, 'onlinetext')}/onlinetext.html`]: '',
        [`${moodle('Jean Martin', 12)}/ring.ts`]: 'b',
        'Jean Martin_13_assignsubmission_file/ring.ts': 'c',
        [`${moodle('Léa Roux', 14, 'onlinetext')}/onlinetext.html`]: '',
        [`${moodle('Omar Sy', 15)}my_ring.ts`]: 'd',
        [`${moodle('Zoé Petit', 16)}rapport.pdf`]: '',
      }),
    })
    expect(await named(folder)).toEqual([
      'Anaïs Lefèvre | Anaïs Lefèvre/tp.zip/tp/ring.ts',
      'Jean Martin (12) | Jean Martin (12)/ring.ts',
      'Jean Martin (13) | Jean Martin (13)/ring.ts',
      'Léa Roux | Léa Roux',
      'Omar Sy | Omar Sy/my_ring.ts',
      'Zoé Petit | Zoé Petit/rapport.pdf',
    ])
  })

  test('of dropped files are those that they were dropped with', async () => {
    const folder = lay({ 'ring.ts': 'c' })
    const drop = (name, source) => keepDroppedFile(join(dirname(folder), 'data'), name, zip({ 'ring.ts': source }))
    expect(await list(await drop('ada.zip', 'a'), await drop('ada.zip', 'b'), folder)).toEqual([
      'ada (2).zip/ring.ts: b',
      'ada.zip/ring.ts: a',
      'class/ring.ts: c',
    ])
  })

  test('are read as Explorer and Finder write them', async () => {
    // An ASCII name is written with no UTF-8 flag, so other bytes can take its place.
    const withRawName = (raw: string) => {
      const stand = 'Q'.repeat(raw.length)
      const bytes = zip({ [`${stand}/ring.ts`]: 'a', [`__MACOSX/${stand}/._ring.ts`]: '' })
      return Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll(stand, raw), 'latin1')
    }
    const folder = lay({
      'explorer.zip': withRawName('Ana\x8bs LEF\xd4VRE Jo\xc6o'),
      'finder.zip': withRawName(Buffer.from('Zoé Lefèvre'.normalize('NFD')).toString('latin1')),
      'notepad.ts': inUtf16('// élu'),
    })
    expect(await list(folder)).toEqual([
      'class/explorer.zip/Anaïs LEFÈVRE João/ring.ts: a',
      'class/finder.zip/Zoé Lefèvre/ring.ts: a',
      'class/notepad.ts: // élu',
    ])
  })
})

describe('archives', () => {
  const deep = `${'travaux-pratiques/'.repeat(5)}ring.ts`
  const commit = 'git -c user.name=T -c user.email=t@example.org -c commit.gpgsign=false commit -qm all'

  test.for([
    ['zip', 'out.zip', 'zip -qr out.zip class'],
    ['zip', 'piped.zip', 'zip -qr - class | cat > piped.zip'],
    ['tar', 'ustar.tar', 'tar --format=ustar -cf ustar.tar class'],
    ['tar', 'pax.tar.gz', 'tar --format=pax -czf pax.tar.gz class'],
    ['tar', 'gzipped.tar', 'tar -czf gzipped.tar ./class'],
    ['tar', 'plain.tgz', 'tar -cf plain.tgz class'],
    ['git', 'git.tgz', `git init -q && git add class && ${commit} && git archive -o git.tgz HEAD`],
  ])('that %s makes as %s keep their students apart', async ([tool, archive, command], { skip }) => {
    skip(!hasTool(tool))
    const folder = dirname(
      lay({
        [`Anaïs_Lefèvre/${deep}`]: 'a',
        [`Bob/${deep}`]: 'b',
        'Cléo/tp.tgz': gzipSync(await tar([['in.zip', Buffer.from(zip({ 'ring.ts': 'c' }))]])),
        'Dan/Ring.java': '',
      }),
    )
    shell(command, folder)
    expect(
      (await findHandIns([join(folder, archive)])).map(({ group, file, source }) => [group, file, source]),
    ).toEqual([
      ['Anaïs_Lefèvre', `${archive}/class/Anaïs_Lefèvre/${deep}`, 'a'],
      ['Bob', `${archive}/class/Bob/${deep}`, 'b'],
      ['Cléo', `${archive}/class/Cléo/tp.tgz/in.zip/ring.ts`, 'c'],
      ['Dan', `${archive}/class/Dan`, undefined],
    ])
  })

  test.skipIf(!hasTool('zip'))('that are locked or spoilt say so, and keep what can be read', async () => {
    const text = 'export default {}'
    const whole = await tar([
      ['a.ts', text],
      ['b.ts', text.repeat(100)],
    ])
    const folder = lay({ 'a.ts': text, 'b.ts': 'b', 'cut.tar': whole.subarray(0, 2000) })
    shell('zip -qP secret locked.zip a.ts && zip -qm0 spoilt.zip a.ts b.ts', folder)
    const spoilt = join(folder, 'spoilt.zip')
    writeFileSync(spoilt, readFileSync(spoilt, 'latin1').replace('default', 'DEFAULT'), 'latin1')
    expect(await list(folder)).toEqual([
      'class/cut.tar: archive-damaged',
      `class/cut.tar/a.ts: ${text}`,
      'class/locked.zip/a.ts: archive-encrypted',
      'class/spoilt.zip/a.ts: archive-entry-damaged',
      'class/spoilt.zip/b.ts: b',
    ])
  })

  test('that unpack to too much are stopped, and cost no other student a row', async () => {
    const header = (await tar([['zeros.bin', Buffer.alloc(2 ** 24 - 512)]])).subarray(0, 2 ** 24)
    const bomb = Buffer.concat(Array(62).fill(gzipSync(header)))
    // Both of its headers declare 10 bytes.
    const liar = Buffer.from(zip({ 'ring.ts': new Uint8Array(5e6) }))
    for (const at of [22, liar.lastIndexOf('PK\x01\x02') + 24]) liar.writeUInt32LE(10, at)
    const last = zip({ 'ring.ts': ' '.repeat(200_000) })
    const folder = lay({ 'all.zip': zip({ 'ada.tgz': bomb, 'bob.zip': liar, 'cleo.zip': last }) })
    expect((await findHandIns([folder])).map(({ label, problem }) => [label, problem?.code])).toEqual([
      ['ada.tgz', 'archive-too-large'],
      ['bob.zip/ring.ts', 'archive-entry-damaged'],
      ['cleo.zip/ring.ts', undefined],
    ])
  })
})
