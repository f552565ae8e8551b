import type { Command } from 'commander'
import { type WorkerProgress, workerSchema } from '#main/crawler/cluster/worker/settings.ts'
import { settingsOf } from '#shared/settings/setting.ts'
import { english } from '#shared/wording.ts'
import type { Installation } from '../installation.ts'
import { printNote, printProblem, printResult } from '../output.ts'
import { runJob } from '../run-job.ts'
import { addSettingFlags } from '../setting-flags.ts'

const totals = ({ files, bytes }: WorkerProgress): string =>
  `${english.number(files)} downloaded (${english.bytes(bytes)})`

async function worker(installation: Installation, input: object, options: { json?: boolean }): Promise<void> {
  const { default: workerJob } = await import('#main/crawler/cluster/worker/worker.job.ts')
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

export function addClusterCommands(program: Command, installation: Installation): void {
  const command = program.command('worker').description('download for the crawls of a queue, until Ctrl-C')
  const flags = addSettingFlags(command, settingsOf(workerSchema.shape))
  command
    .option('--json', 'print one JSON object on leaving')
    .action((options) => worker(installation, flags.typed(), options).catch(flags.rethrow))
}
