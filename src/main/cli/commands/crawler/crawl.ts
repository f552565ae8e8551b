import type { Installation } from '#main/cli/installation.ts'
import { printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import crawlJob from '#main/crawler/crawl.job.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import { isFinished } from '#shared/crawler/finished.ts'
import type { CrawlInput } from '#shared/crawler/settings.ts'
import { describeProgress, noteDelays, notesOn, summarise } from './messages.ts'

/**
 * On a large machine V8 lets garbage pile up to several times what a crawl holds, and the process to over 400 MB.
 * The flags are for the whole process, so only the command sets them, and only when its modules are loaded.
 */
function keepHeapSmall(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8')
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=40')
}

export async function crawl(
  installation: Installation,
  input: CrawlInput,
  { json }: { json?: boolean },
): Promise<void> {
  const note = noteDelays()
  let reports = 0
  const result = await runJob(installation, crawlJob, input, {
    interruptible: true,
    describe: describeProgress,
    onProgress(progress: CrawlProgress) {
      if (reports++ === 0) keepHeapSmall()
      note(progress)
    },
  })
  await notesOn(result)
  const { bandwidth, analysers, queue, workers, fraction, discovering, cluster, ...facts } = result
  const crew = cluster?.workers.map(({ name, state, files, bytes }) => ({ name, state, files, bytes }))
  const failed = result.failed - (result.failedUnlisted ?? 0)
  const finished = isFinished(result)
  const negative = !finished || failed + result.badLineCount > 0
  printResult({ finished, ...facts, pages: analysers.pagesDone, workers: crew }, { json, negative }, () =>
    summarise(result),
  )
}
