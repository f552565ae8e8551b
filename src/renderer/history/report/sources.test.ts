import { expect, test } from 'vitest'
import { findSources } from './sources.ts'

const run = (id: number, text: string) => ({
  id,
  section: 1,
  description: {
    title: '',
    tables: [],
    files: [
      { name: 'My_Ring.ts', text },
      { name: 'a.ringside', text: '{}' },
    ],
  },
})
const runs = [run(8, 'fixed'), run(3, 'buggy')]
const name = 'My_Ring.ts'
const path = '/tp/My_Ring.ts'
const open = { name, path, text: 'commented', isUnsaved: false }

test.each([
  ['its last run, whatever the order of the report', [], [], { origin: 'run', text: 'fixed' }],
  ['the file that is open in the editor', [], [open], { origin: 'file', path }],
  ['the edits that are not saved yet', [], [{ ...open, isUnsaved: true }], { origin: 'editor', text: 'commented' }],
  ['a text that has no file', [], [{ ...open, path: undefined }], { origin: 'editor', text: 'commented' }],
  ['the file that was added', ['C:\\tp\\My_Ring.ts'], [open], { origin: 'file', path: 'C:\\tp\\My_Ring.ts' }],
  ['the edits of the file that was added', [path], [{ ...open, isUnsaved: true }], { origin: 'editor' }],
])('the current version of an algorithm is %s', (_, added, documents, expected) => {
  expect(findSources(runs, added, documents)).toMatchObject([{ name, ...expected }])
})
