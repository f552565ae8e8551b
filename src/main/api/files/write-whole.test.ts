import { execFileSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../../test-support/folders.ts'
import { writeWhole } from './write-whole.ts'

const onUnix = it.skipIf(process.platform === 'win32')

it('leaves the old content, and nothing else, when the writing fails', async () => {
  const folder = scratchFolder()
  const path = join(folder, 'marks.csv')
  writeFileSync(path, 'old')
  function* failing() {
    yield 'new'
    throw new Error('halfway')
  }
  await expect(writeWhole(path, failing())).rejects.toMatchObject({ message: 'halfway', path })
  expect(readFileSync(path, 'utf8')).toBe('old')
  expect(readdirSync(folder)).toEqual(['marks.csv'])
})

onUnix('keeps a private file private, and a link a link', async () => {
  const folder = scratchFolder()
  const [path, link] = [join(folder, 'marks.csv'), join(folder, 'link.csv')]
  writeFileSync(path, 'old', { mode: 0o600 })
  symlinkSync(path, link)
  await writeWhole(link, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
})

onUnix('writes into a pipe instead of replacing it', async () => {
  const pipe = join(scratchFolder(), 'pipe')
  execFileSync('mkfifo', [pipe])
  const [read] = await Promise.all([readFile(pipe, 'utf8'), writeWhole(pipe, 'rows')])
  expect(read).toBe('rows')
  expect(statSync(pipe).isFIFO()).toBe(true)
})
