import type { Command } from 'commander'
import { numberArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'

export function addClusterCommands(program: Command, installation: Installation): void {
  program
    .command('worker')
    .description('download for the crawls of a queue, until Ctrl-C')
    .requiredOption('--queue <url>', 'redis://host:port or rediss://…; its password may be in RINGSIDE_QUEUE_PASSWORD')
    .requiredOption('--out <folder>', 'where to save the files; workers may share one')
    .option('--name <name>', 'its name in the record (default: the machine’s, and the process number)')
    .option('--workers <number>', 'the most downloads at once that a crawl may ask for (default: 1000)', numberArgument)
    .option('--max-rate <Mbit/s>', 'cap its bandwidth, for each crawl', numberArgument)
    .option('--ca-file <file>', 'certificate authorities to trust besides the system’s, in PEM')
    .option('--json', 'print one JSON object on leaving')
    .action(async (options) => (await import('./cluster/worker.ts')).worker(installation, options))
}
