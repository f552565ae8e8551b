import type { Command } from 'commander'
import { collectArgument, countListArgument, numberArgument } from '#main/cli/arguments.ts'
import type { Installation } from '#main/cli/installation.ts'
import type { ExperimentName } from '#shared/lab/experiments.ts'
import { splitItems } from '#shared/split-items.ts'
import { addProfileOptions } from './profile-options.ts'

type OwnOption = [flags: string, description: string, parse?: (text: string) => unknown]

/** Each option has the name of its field in the experiment's schema, which also holds the default. */
const experiments: Record<ExperimentName, { target: 'url' | 'list'; about: string; options: OwnOption[] }> = {
  trace: {
    target: 'url',
    about: 'time the phases of one download, for several sizes of read buffer',
    options: [
      ['--buffers <sizes>', 'read buffers in bytes (default: 1024,4096,16384,65536)', countListArgument],
      ['--max-seconds <seconds>', 'the time limit (default: 120)', numberArgument],
    ],
  },
  monitor: {
    target: 'url',
    about: 'follow the response time and throughput of one server',
    options: [
      ['--seconds <seconds>', 'how long (default: 60)', numberArgument],
      ['--interval-seconds <seconds>', 'from one download to the next (default: 0.5)', numberArgument],
    ],
  },
  survey: {
    target: 'list',
    about: 'give the size, time and throughput of each link',
    options: [
      ['--workers <count>', 'downloads at once (default: 1)', numberArgument],
      ['--max-seconds <seconds>', 'the time limit (default: 1800)', numberArgument],
    ],
  },
  parallel: {
    target: 'list',
    about: 'compare static and dynamic assignment of a list to workers',
    options: [
      ['--workers <count>', 'downloads at once (default: 16)', numberArgument],
      ['--assignments <names>', 'among static, dynamic (default: both)', splitItems],
      ['--max-seconds <seconds>', 'the time limit of each (default: 600)', numberArgument],
    ],
  },
  sweep: {
    target: 'list',
    about: 'find the number of workers past which bandwidth stops rising',
    options: [
      ['--workers <counts>', 'the steps (default: 1,2,4,8,16,32,64,128,256)', countListArgument],
      ['--step-seconds <seconds>', 'the least length of a step (default: 1)', numberArgument],
    ],
  },
  peak: {
    target: 'url',
    about: 'open ever more connections to one server, to find where it refuses',
    options: [
      ['--connections <count>', 'how many to open (default: 2048)', numberArgument],
      ['--strategy <name>', 'burst (default), slow or incremental'],
      ['--ramp-seconds <seconds>', 'the length of a slow or incremental ramp (default: 8)', numberArgument],
      ['--hold-seconds <seconds>', 'how long downloads may go on after the ramp (default: 20)', numberArgument],
      ['--window-seconds <seconds>', 'the window of the connection rate (default: 1)', numberArgument],
    ],
  },
  schedule: {
    target: 'list',
    about: 'compare schedulers on endless lists',
    options: [
      ['--workers <count>', 'downloads at once (default: 64)', numberArgument],
      ['--schedulers <names>', 'among round-robin, fewest-connections, weighted (default: all)', splitItems],
      ['--seconds <seconds>', 'for each scheduler (default: 4)', numberArgument],
    ],
  },
}

const targets = {
  url: {
    about: 'a link, or “testbed”',
    option: ['--testbed-host <number>', 'which of the testbed’s hosts, from 1', numberArgument],
  },
  list: {
    about: 'a file of links, or “testbed”',
    option: ['--column <name>', 'the column of links in a table: its header, or its number from 1'],
  },
} satisfies Record<string, { about: string; option: OwnOption }>

export function addMeasureCommands(program: Command, installation: Installation): void {
  const measure = program.command('measure').description('run an experiment of the network lab, discarding the bytes')
  for (const [name, { target, about, options }] of Object.entries(experiments)) {
    const command = measure.command(name).description(about).argument(`<${target}>`, targets[target].about)
    const own: OwnOption[] = [...options, targets[target].option]
    for (const [flags, description, parse = String] of own) command.option(flags, description, parse)
    command
      .option('--operator <name>', 'state that you operate this host, which lifts the limits on it', collectArgument)
      .option('--connect-seconds <seconds>', 'the time to connect (default: 7.5)', numberArgument)
      .option('--idle-seconds <seconds>', 'the longest silence of a server (default: 15)', numberArgument)
      .option('--user-agent <name>', 'the User-Agent to send')
      .option('--ca-file <file>', 'further certificate authorities to trust, in PEM')
    addProfileOptions(command)
      .option('--mibit', 'show rates in Mibit/s (2²⁰), as the handout does')
      .option('--csv [file]', 'write the results as CSV, to a file or in place of the table')
      .option('--json', 'print one JSON object')
      .action(async (text, chosen) =>
        (await import('./measure.ts')).measure(installation, name as ExperimentName, { [target]: text, ...chosen }),
      )
  }
}
