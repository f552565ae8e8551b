import type { Command } from 'commander'
import { loadExperiments } from '#main/lab/experiments.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import { collectArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import { addSettingFlags } from '../setting-flags.ts'
import { addProfileOptions } from './lab/profile-options.ts'

const [commandName, experimentName] = process.argv.slice(2)
const experiments = commandName === 'testbed' ? [] : await loadExperiments(experimentName)

const targets = { url: 'a link, or “testbed”', list: 'a file of links, or “testbed”' }

function addExperiment(measure: Command, experiment: Experiment, installation: Installation): void {
  const { name, about, target, settings } = experiment
  const command = measure.command(name).description(about).argument(`<${target}>`, targets[target])
  const flags = addSettingFlags(command, settings, { operator: collectArgument })
  if (target === 'list')
    command.option('--column <name>', 'the column of links in a table: its header, or its number from 1')
  addProfileOptions(command)
    .option('--mibit', 'show rates in Mibit/s (2²⁰), as the handout does')
    .option('--csv [file]', 'write the results as CSV, to a file or in place of the table')
    .option('--json', 'print one JSON object')
    .action(async (text, options) =>
      (await import('./lab/measure.ts')).measure(installation, experiment, text, flags, options),
    )
}

export function addLabCommands(program: Command, installation: Installation): void {
  const measure = program.command('measure').description('run an experiment of the network lab, discarding the bytes')
  for (const experiment of experiments) addExperiment(measure, experiment, installation)
  addProfileOptions(program.command('testbed'))
    .description('run the emulated network of 32 servers until Ctrl-C, and print its list')
    .option('--print-profile', 'print the whole profile, to edit and give to --profile, and exit')
    .option('--json', 'print the list, the gallery’s URL and the true values as one JSON object')
    .action(async (options) => (await import('./lab/testbed.ts')).testbed(installation, options))
}
