import { mkdirSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import type { CallContext } from '#main/jobs/call.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { ownFolder } from './own-folder.ts'

it('keeps every folder of a user’s links, and the last three of the testbed', async () => {
  const dataFolder = scratchFolder()
  async function crawl(identity?: string) {
    await setTimeout(2)
    const answer = (await ownFolder.run({ identity }, { dataFolder } as CallContext)) as Record<string, string>
    mkdirSync(answer.fresh)
    return answer
  }
  const mine = [await crawl('a'), await crawl('b'), await crawl('a'), await crawl('a'), await crawl('a')]
  expect(mine.slice(0, 3).map(({ previous }) => previous)).toEqual([undefined, undefined, mine[0].fresh])

  mkdirSync(join(dataFolder, 'crawls', '0-my-testbed'))
  const testbed = [await crawl(), await crawl(), await crawl(), await crawl(), await crawl()]
  const kept = [...mine, ...testbed.slice(2)].map(({ fresh }) => basename(fresh))
  expect(readdirSync(join(dataFolder, 'crawls')).sort()).toEqual(['0-my-testbed', ...kept])
})
