import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { inUtf16 } from '../test-support/sources.ts'
import { readSourceFile, saveSourceFile } from './source-file.ts'

test('a file in UTF-16 opens, and is saved with its accents and its line ends', async () => {
  const path = join(await scratchFolder(), 'ring.ts')
  writeFileSync(path, inUtf16('// élu\r\n1\r\n'))
  expect(await readSourceFile(path)).toBe('// élu\n1\n')
  await saveSourceFile(path, '// élu\n2\n', '// élu\n1\n')
  expect(readFileSync(path, 'utf8')).toBe('// élu\r\n2\r\n')
})
