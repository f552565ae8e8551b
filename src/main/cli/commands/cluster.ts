import type { Command } from 'commander'
import { workerSchema } from '#main/crawler/cluster/worker/settings.ts'
import { settingsOf } from '#shared/settings/setting.ts'
import type { Installation } from '../installation.ts'
import { addSettingFlags } from '../setting-flags.ts'

export function addClusterCommands(program: Command, installation: Installation): void {
  const command = program.command('worker').description('download for the crawls of a queue, until Ctrl-C')
  const flags = addSettingFlags(command, settingsOf(workerSchema.shape))
  command.option('--json', 'print one JSON object on leaving').action(async (options) => {
    const { worker } = await import('./cluster/worker.ts')
    await worker(installation, flags.typed(), options).catch(flags.rethrow)
  })
}
