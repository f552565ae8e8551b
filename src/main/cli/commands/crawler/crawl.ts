import { stat } from 'node:fs/promises'
import type { Installation } from '#main/cli/installation.ts'
import { printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import { crawlJob } from '#shared/crawler/crawl.ts'
import { isFinished } from '#shared/crawler/finished.ts'
import type { CrawlInput } from '#shared/crawler/settings.ts'
import { describeProgress, noteDelays, notesOn, summarise } from './messages.ts'

/** Some 20,000 links. */
const smallListBytes = 1_000_000

/** Whether a crawl is known to be short. A site, a pipe or a folder's record may lead to any number of links. */
async function isSmall({ list, sites }: CrawlInput): Promise<boolean> {
  if (sites || list?.kind !== 'file') return !sites && list?.kind === 'text'
  const file = await stat(list.path).catch(() => undefined)
  return !!file?.isFile() && file.size <= smallListBytes
}

export async function crawl(
  installation: Installation,
  input: CrawlInput,
  { json }: { json?: boolean },
): Promise<void> {
  // V8 lets a long crawl's garbage pile up to several times what it holds, and only a new thread's heap can be limited.
  // Starting one would be a large part of a small crawl.
  const job = (await isSmall(input)) ? (await import('#main/crawler/crawl.job.ts')).default : crawlJob
  const result = await runJob(installation, job, input, {
    interruptible: true,
    describe: describeProgress,
    onProgress: noteDelays(),
  })
  await notesOn(result)
  const { bandwidth, analysers, queue, workers, fraction, discovering, cluster, ...facts } = result
  const machines = cluster?.workers.map(({ name, state, files, bytes }) => ({ name, state, files, bytes }))
  const failed = result.failed - (result.failedUnlisted ?? 0)
  const finished = isFinished(result)
  const negative = !finished || failed + result.badLineCount > 0
  printResult({ finished, ...facts, pages: analysers.pagesDone, workers: machines }, { json, negative }, () =>
    summarise(result),
  )
}
