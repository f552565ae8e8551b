import type { Command } from 'commander'
import { numberArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'

export function addServeCommand(program: Command, installation: Installation): void {
  program
    .command('serve')
    .description('serve the app to a browser on this machine')
    .option('--port <port>', 'the loopback port (default: a free one)', numberArgument)
    .option('--no-open', 'print the address without opening a browser')
    .option('--json', 'print the address as JSON')
    .action(async (options) => (await import('../serve/serve.ts')).serve(installation, options))
}
