import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import { builtInNames, maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { skeletonNames } from '#shared/election/editor/templates.ts'
import { scratchFolder } from '#test-support/folders.ts'
import checkSizes from '../verifier/check.job.ts'
import calls from './calls.ts'

function editor(dataFolder = scratchFolder()) {
  const ask = async (name, input = {}) =>
    calls.find((call) => call.name === `editor.${name}`).run(input, { dataFolder })
  return { dataFolder, ask, path: join(dataFolder, 'mine.ts') }
}
const refusal = (code) => ({ problem: { code } })

describe('a source file', () => {
  test('gives back any text that was saved', async () => {
    const { ask, path } = editor()
    const texts = fc.string({ unit: 'grapheme' }).map((text) => `// ${text.replaceAll('\r', '')}\n`)
    await fc.assert(
      fc.property(texts, async (text) => {
        await ask('save', { path, text, expected: await ask('read', { path }) })
        expect(await ask('read', { path })).toBe(text)
      }),
      { numRuns: 25 },
    )
  })

  test('is not overwritten once another program has changed or created it', async () => {
    const { ask, path } = editor()
    writeFileSync(path, 'theirs')
    for (const expected of ['before', null])
      expect(await ask('save', { path, text: 'mine', expected })).toEqual({ saved: false, found: 'theirs' })
    expect(readFileSync(path, 'utf8')).toBe('theirs')
  })

  test('from Windows is read without its mark, and keeps its line ends', async () => {
    const { ask, path } = editor()
    writeFileSync(path, '\ufeff// élu\r\n1\r\n')
    expect(await ask('read', { path })).toBe('// élu\n1\n')
    await ask('save', { path, text: '// élu\n2\n', expected: '// élu\n1\n' })
    expect(readFileSync(path, 'utf8')).toBe('// élu\r\n2\r\n')
  })

  test('in another encoding keeps its accents', async () => {
    const { ask, path } = editor()
    writeFileSync(path, '// élu', 'latin1')
    const expected = await ask('read', { path })
    await expect(ask('save', { path, text: `${expected}!`, expected })).rejects.toMatchObject(
      refusal('source-not-utf8'),
    )
    expect(readFileSync(path, 'latin1')).toBe('// élu')
  })

  test.skipIf(process.platform === 'win32')('stays behind its link, with its permissions', async () => {
    const { ask, path, dataFolder } = editor()
    const link = join(dataFolder, 'link.ts')
    writeFileSync(path, 'old')
    chmodSync(path, 0o600)
    symlinkSync(path, link)
    await ask('save', { path: link, text: 'new', expected: 'old' })
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600])
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
  })

  test('that is absent or too long says so', async () => {
    const { ask, path } = editor()
    expect(await ask('read', { path })).toBeNull()
    writeFileSync(path, 'x'.repeat(maxSourceLength + 1))
    await expect(ask('read', { path })).rejects.toMatchObject(refusal('source-too-long'))
  })
})

describe('templates', () => {
  test.each(builtInNames)('%s is the file that Ringside runs', async (name) => {
    const file = new URL(`../../../algorithms/${name}/algorithm.ts`, import.meta.url)
    expect(await editor().ask('built-in', { name })).toBe(readFileSync(file, 'utf8'))
  })

  test.each(skeletonNames)(
    'the %s skeleton runs, elects nobody yet, and differs by language in comments only',
    async (name) => {
      const { ask } = editor()
      const [en, fr] = await Promise.all(['en', 'fr'].map((language) => ask('skeleton', { name, language })))
      expect(en).toContain('Fill in each TODO')
      expect(fr).toContain('Complétez chaque TODO')
      expect(en + fr).not.toMatch(/eslint|\/\/ (en|fr):/)
      expect(fr.replace(/\/\/.*/g, '')).toBe(en.replace(/\/\/.*/g, ''))
      const result = await runJob(checkSizes, { algorithm: { name, source: fr }, maxSize: 2 })
      expect(result).toMatchObject({ safety: 'holds', liveness: 'violated' })
    },
  )
})

describe('a dropped file', () => {
  test('is copied by content, and old copies are cleared', async () => {
    const { ask, dataFolder } = editor()
    const drop = (text) => ask('copy-dropped', { name: 'class.zip', base64: btoa(text) })
    const [old, recent] = [await drop('old'), await drop('recent')]
    expect(readFileSync(old, 'utf8')).toBe('old')
    utimesSync(dirname(old), 0, 0)
    await drop('new')
    expect(readdirSync(join(dataFolder, 'dropped'))).toHaveLength(2)
    expect(readFileSync(recent, 'utf8')).toBe('recent')
  })

  test('cannot be named out of its folder', async () => {
    const named = editor().ask('copy-dropped', { name: '../../settings.json', base64: '' })
    await expect(named).rejects.toMatchObject(refusal('input-invalid'))
  })
})
