import { execFileSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { writeWhole, writeWholeSync } from './write-whole.ts'

const lock = vi.hoisted(() => ({
  code: 'EBUSY',
  triesLeft: 0,
  meet() {
    if (lock.triesLeft-- > 0) throw Object.assign(new Error('locked'), { code: lock.code })
  },
}))
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  return { ...fs, renameSync: (from: string, to: string) => (lock.meet(), fs.renameSync(from, to)) }
})
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  return { ...fs, rename: async (from: string, to: string) => (lock.meet(), fs.rename(from, to)) }
})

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

it.each([writeWhole, writeWholeSync])('%o outwaits a brief lock, and no other failure', async (write) => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
  const folder = scratchFolder()
  const path = join(folder, 'settings.json')
  for (const code of ['EBUSY', 'EPERM', 'EACCES']) {
    Object.assign(lock, { code, triesLeft: 2 })
    await write(path, code)
    expect(readFileSync(path, 'utf8')).toBe(code)
  }
  Object.assign(lock, { code: 'EIO', triesLeft: 1 })
  await expect(async () => write(path, 'lost')).rejects.toMatchObject({ code: 'EIO', path })
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['settings.json'], 'EACCES'])
})
