import { expect, it, vi } from 'vitest'
import { serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { crawl, filesIn, listOf } from './test-support/crawl.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const locked = () => Object.assign(new Error('locked'), { code: 'EBUSY' })
  return {
    ...fs,
    renameSync() {
      throw locked()
    },
    rmSync(path: string, options: object) {
      if (path.endsWith('.partial') && fs.existsSync(path)) throw locked()
      fs.rmSync(path, options)
    },
  }
})

it('saves files that are locked for a moment, and finishes though its drafts’ folder cannot be removed', async () => {
  const out = scratchFolder()
  expect(await crawl({ list: listOf((await serve()).urls(3)), out })).toMatchObject({ saved: 3, failed: 0, pending: 0 })
  expect(filesIn(out)).toHaveLength(3)
})
