import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { settingsSchema } from '#shared/preferences.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { VersionedFile } from './versioned-file.ts'

const french = settingsSchema.parse({ language: 'fr' })

test('what is written is read back, with its version', () => {
  const path = join(scratchFolder(), 'new', 'settings.json')
  new VersionedFile(path, 1, settingsSchema).write(french)
  expect(new VersionedFile(path, 1, settingsSchema)).toMatchObject({ value: french, problem: undefined })
  expect(JSON.parse(readFileSync(path, 'utf8')).version).toBe(1)
})

test.each(['{"version":2,"language":"de"}', '{"version":1,"theme":7}', '{"versi'])(
  '%s gives the defaults and is left alone',
  (text) => {
    const path = join(scratchFolder(), 'settings.json')
    writeFileSync(path, text)
    const file = new VersionedFile(path, 1, settingsSchema)
    expect(file).toMatchObject({ value: settingsSchema.parse({}), problem: { code: 'settings-unreadable' } })
    file.write(french)
    expect(readFileSync(path, 'utf8')).toBe(text)
  },
)
