import { execFileSync } from 'node:child_process'
import { closeSync, constants, openSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { threadPath } from '#test-support/built.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { runInThread } from './run-in-thread.ts'

// Opening a pipe that nobody writes to blocks in the system, as a look-up of a name or a lost network drive does.
test.skipIf(process.platform === 'win32')(
  'a job that is stuck in a system call is cancelled all the same',
  async () => {
    const path = join(scratchFolder(), 'links.txt')
    execFileSync('mkfifo', [path])
    onTestFinished(() => closeSync(openSync(path, constants.O_RDWR)))
    const job = runInThread('crawler.crawl', { list: { kind: 'file', path }, discard: true }, { threadPath })
    await sleep(3000)
    job.cancel()
    expect(await Promise.race([job.completion, sleep(15_000, 'still stuck', { ref: false })])).toEqual({
      cancelled: true,
    })
  },
)
