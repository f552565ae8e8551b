import type { Command } from 'commander'
import type { Installation } from '../installation.ts'
import { addMeasureCommands } from './lab/measure-commands.ts'
import { addProfileOptions } from './lab/profile-options.ts'

export function addLabCommands(program: Command, installation: Installation): void {
  addMeasureCommands(program, installation)
  addProfileOptions(program.command('testbed'))
    .description('run the emulated network of 32 servers until Ctrl-C, and print its list')
    .option('--print-profile', 'print the whole profile, to edit and give to --profile, and exit')
    .option('--json', 'print the list, the gallery’s URL and the true values as one JSON object')
    .action(async (options) => (await import('./lab/testbed.ts')).testbed(installation, options))
}
