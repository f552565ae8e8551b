import { type Command, InvalidArgumentError } from 'commander'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { scenarioSettings } from '#shared/election/scenario.ts'
import { sweepSettings } from '#shared/election/sweep.ts'
import { countItems, numberArgument, wordArgument, wordOrNumbersArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import { addSettingFlags, type SettingFlags } from '../setting-flags.ts'

const algorithms = `${builtInNames.join(', ')}, or a file’s path`

/** Counts, and words such as `all`. */
function wordsAndCountsArgument(text: string): (string | number)[] {
  return countItems(wordArgument(text)).map((item) => (/^[a-z]/.test(item) ? item : numberArgument(item)))
}

function crashArgument(text: string): { position: number; time: number } {
  const [position, time = 0, ...rest] = text.split('@').map(numberArgument)
  if (rest.length > 0) throw new InvalidArgumentError('Write POSITION@TIME, such as 3@2.5.')
  return { position, time }
}

/** Only what was typed, so that it can be laid over a saved scenario. Setting up the slow link asks for one. */
function withSlowLink(flags: SettingFlags): SettingFlags {
  const typed = (): Record<string, unknown> => {
    const given = flags.typed()
    return 'slowLink' in given || 'slowFactor' in given ? { delay: 'slow-link', ...given } : given
  }
  return { ...flags, typed }
}

export function addElectionCommands(program: Command, installation: Installation): void {
  const elect = program
    .command('elect')
    .description('run one leader election on a ring, and check its safety and liveness')
    .argument('[algorithm]', algorithms)
  const electFlags = addSettingFlags(elect, scenarioSettings, {
    ids: wordOrNumbersArgument,
    initiators: wordOrNumbersArgument,
    crash: crashArgument,
  })
  elect
    .option('--scenario <file>', 'replay a .ringside file; other options change its settings')
    .option('--save-scenario <file>', 'save this run as a .ringside file')
    .option('--trace <file>', 'write every step to a CSV file')
    .option('--json', 'print one JSON object')
    .action(async (name, options) =>
      (await import('./elect.ts')).elect(installation, name, withSlowLink(electFlags), options),
    )

  const sweep = program
    .command('sweep')
    .description('measure messages, time and phases over many rings and seeds')
    .argument('<algorithms...>', algorithms)
  const sweepFlags = addSettingFlags(sweep, sweepSettings, { initiators: wordsAndCountsArgument, crash: crashArgument })
  sweep
    .option('--csv <file>', 'also write the rows to a CSV file')
    .option('--json', 'print one JSON object')
    .action(async (names, options) =>
      (await import('./sweep.ts')).sweep(installation, names, withSlowLink(sweepFlags), options),
    )
}
