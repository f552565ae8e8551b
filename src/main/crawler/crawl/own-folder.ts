import { hash } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { implementCall } from '#main/jobs/call.ts'
import { withoutCredentials } from '#main/storage/without-credentials.ts'
import { ownFolderCall, ownFolderKind, ownFolderName } from '#shared/crawler/own-folder.ts'

/** Generated pictures can be had again at any time, and each run brings some hundred megabytes of them. */
const earlierTestbedRunsKept = 2

export const ownFolder = implementCall(ownFolderCall, async ({ identity }, { dataFolder }) => {
  const root = join(dataFolder, 'crawls')
  await mkdir(root, { recursive: true })
  // A form loses its logins at a restart, and must still find its folder.
  const kind =
    identity === undefined ? 'testbed' : hash('sha256', String(withoutCredentials('', identity))).slice(0, 12)
  const earlier = (await readdir(root))
    .map((name) => join(root, name))
    .filter((path) => ownFolderKind(path) === kind)
    .sort()
  const fresh = join(root, ownFolderName(kind))
  if (identity !== undefined) return { fresh, previous: earlier.at(-1) }
  // One that is still in use stays until the next run.
  await Promise.allSettled(earlier.slice(0, -earlierTestbedRunsKept).map((path) => rm(path, { recursive: true })))
  return { fresh }
})
