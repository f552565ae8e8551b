import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { FileStore } from './file-store.ts'
import { MemoryFile } from './partial-file.ts'

/** A store whose second thread has started. */
async function busyStore() {
  const store = new FileStore(scratchFolder())
  onTestFinished(() => store.close())
  for (let file = 0; file < 200; file++) store.create(0).discard()
  await vi.waitFor(() => {
    const partial = store.create(0)
    partial.discard()
    expect(partial).toBeInstanceOf(MemoryFile)
  }, 20_000)
  return store
}

describe.skipIf(availableParallelism() < 2)('on two threads', () => {
  const noise = randomBytes(4_000_000)

  it('files are whole or absent, however their chunks are cut and mixed', async () => {
    const store = await busyStore()
    const chunk = fc.constantFrom(0, 1, 20_001, 100_000, 262_144, 700_001)
    const file = fc.record({ chunks: fc.array(chunk, { maxLength: 5 }), isKnown: fc.boolean(), isKept: fc.boolean() })
    let run = 0
    const property = fc.property(fc.array(file, { minLength: 1, maxLength: 8 }), async (files) => {
      const folder = join(store.folder, String(run++))
      const reused = Buffer.alloc(700_001)
      const partials = files.map(({ isKnown }) => store.create(isKnown ? 1e6 : 0))
      const ends = files.map((_, index) => index)
      for (let turn = 0; turn < 5; turn++)
        files.forEach(({ chunks }, index) => {
          const length = noise.copy(reused, 0, ends[index], (ends[index] += chunks[turn] ?? 0))
          partials[index].write(reused.subarray(0, length))
        })
      const endings = partials.map((partial, index) =>
        files[index].isKept ? partial.commit(`${folder}/${index}`) : partial.discard(),
      )
      expect((await Promise.all(endings)).filter(Boolean)).toEqual([])
      files.forEach(({ isKept }, index) => {
        const read = () => readFileSync(`${folder}/${index}`)
        if (isKept) expect(read().equals(noise.subarray(index, ends[index]))).toBe(true)
        else expect(read).toThrow('ENOENT')
      })
    })
    await fc.assert(property, { numRuns: 40 })
    await store.close()
    expect(readdirSync(store.folder)).not.toContain('.crawl.partial')
  })

  it.each([10, 1_000_000])('a file of %i bytes that cannot take its name is reported', async (bytes) => {
    const store = await busyStore()
    writeFileSync(join(store.folder, 'taken'), '')
    const partial = store.create(bytes)
    partial.write(noise.subarray(0, bytes))
    expect(await partial.commit(join(store.folder, 'taken/a.jpg'))).toMatchObject({ code: 'write-failed' })
  })
})
