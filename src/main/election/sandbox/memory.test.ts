import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const program = fileURLToPath(new URL('test-support/held-by-run.ts', import.meta.url))

async function megabytesHeldBy(name: string): Promise<number> {
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', program, name])
  return Number(stdout)
}

test.concurrent('a traced run whose states grow holds about their last texts', async () => {
  // 40 states of 80 KB, twice over, and as much in the trace.
  expect(await megabytesHeldBy('growing')).toBeLessThan(25)
})

test.concurrent('a large ring holds under 250 bytes a process', async () => {
  expect(await megabytesHeldBy('large')).toBeLessThan(15)
})
