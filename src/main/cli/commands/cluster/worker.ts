import type { Installation } from '#main/cli/installation.ts'
import { printNote, printProblem, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import type { WorkerProgress } from '#main/crawler/cluster/worker/settings.ts'
import workerJob from '#main/crawler/cluster/worker/worker.job.ts'
import { english } from '#shared/wording.ts'

const totals = ({ files, bytes }: WorkerProgress): string =>
  `${english.number(files)} downloaded (${english.bytes(bytes)})`

export async function worker(installation: Installation, input: object, options: { json?: boolean }): Promise<void> {
  let said: string | undefined
  const result = await runJob(installation, workerJob, input, {
    interruptible: true,
    describe: (progress) => ({
      text: `${progress.crawls > 0 ? `${progress.connections} under way` : 'Waiting for a crawl'} · ${totals(progress)}`,
    }),
    onProgress({ name, queue, folder, trouble }: WorkerProgress) {
      if (said === (said = trouble?.code ?? 'ready')) return
      if (trouble) void printProblem(trouble)
      else printNote(`Worker ${name} is ready at ${queue}, and saves to ${folder} (Ctrl-C leaves).`)
    },
  })
  const { crawls, connections, trouble, ...facts } = result
  printResult(facts, options, () => totals(result))
}
