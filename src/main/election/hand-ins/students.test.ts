import { join } from 'node:path'
import { expect, test } from 'vitest'
import { moodle, zip } from '../test-support/archives.ts'
import { lay } from '../test-support/hand-ins.ts'
import { findHandIns } from './find-hand-ins.ts'

const ring = 'export default { receive() {} }'
const named = async (path) => (await findHandIns([path])).map(({ group, label }) => `${group} | ${label}`)

test('a project’s helpers, tests and compiled copies have no row, and its broken algorithms have', async () => {
  const folder = lay({
    [`${moodle('Anaïs', 1)}/tp.zip`]: zip({
      'src/ring.ts': ring,
      'src/franklin.ts': 'const forgotten = { receive() {} }',
      'src/peterson.ts': 'export default { recieve() {} }',
      'src/utils.ts': 'export const min = Math.min',
      'tests/run.ts': 'import ring from "../src/ring.ts"; ring.receive()',
      'dist/ring.js': ring,
      'coverage/sorter.js': 'var sorter',
    }),
    [`${moodle('Bob', 2)}/build/ring.js`]: ring,
    [`${moodle('Cléo', 3)}/ring.ts`]: '// to do',
  })
  expect(await named(folder)).toEqual([
    'Anaïs | Anaïs/tp.zip/src/franklin.ts',
    'Anaïs | Anaïs/tp.zip/src/peterson.ts',
    'Anaïs | Anaïs/tp.zip/src/ring.ts',
    'Bob | Bob/build/ring.js',
    'Cléo | Cléo/ring.ts',
  ])
})

test('tutorial groups keep their students apart, and no other folder is taken for a student', async () => {
  const folder = lay({
    'TD1/Ada/mien/ring.ts': ring,
    'TD1/Ada/brouillons/notes.txt': '',
    'TD1/Bob/tp2.ts': ring,
    'TD1/Bob/dessins/a.png': '',
    'TD1/Bob/perso/a.tex': '',
    'TD1/Bob/vieux/a.log': '',
    'TD1/Chang/perso/a.txt': '',
    'TD1/Chang/vieux/b.txt': '',
    'TD1/Dan.zip': zip({ 'TP2/partie1/ring.ts': ring, 'TP2/partie2/ring.ts': ring, 'TP2/dessins/a.png': '' }),
    'TD2/Eve/ring.ts': ring,
    'TD2/Fay/a.pdf': '',
    'TD3/gus.ts': ring,
    'TD3/hal.ts': '',
    'TD3/ivy.pdf': '',
    'Groupe 4/tp2_lelann.ts': ring,
    'Groupe 4/tp2_peterson.ts': ring,
    'Groupe 4/rapport_tp2.pdf': '',
    'sujet/sujet.pdf': '',
  })
  expect(await named(folder)).toEqual([
    'Groupe 4 | Groupe 4/tp2_lelann.ts',
    'Groupe 4 | Groupe 4/tp2_peterson.ts',
    'TD1/Ada | TD1/Ada/mien/ring.ts',
    'TD1/Bob | TD1/Bob/tp2.ts',
    'TD1/Chang | TD1/Chang',
    'TD1/Dan | TD1/Dan.zip/TP2/partie1/ring.ts',
    'TD1/Dan | TD1/Dan.zip/TP2/partie2/ring.ts',
    'TD2/Eve | TD2/Eve/ring.ts',
    'TD2/Fay | TD2/Fay',
    'TD3/gus | TD3/gus.ts',
    'TD3/hal | TD3/hal.ts',
    'TD3/ivy | TD3/ivy.pdf',
  ])
})

test('one student’s folder is no class, whatever its other folders are called', async () => {
  const folder = lay({ 'ada/ring.ts': ring, 'ada/dessins/a.png': '', 'ada/perso/a.tex': '' })
  expect(await named(join(folder, 'ada'))).toEqual(['ada | ring.ts'])
})
