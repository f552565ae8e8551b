import { type Command, InvalidArgumentError } from 'commander'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { countItems, numberArgument, numberListArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import type { ElectOptions } from './elect.ts'
import type { SweepOptions } from './sweep.ts'

const algorithms = `${builtInNames.join(', ')}, or a file’s path`

const wordArgument = (text: string): string => text.trim().toLowerCase()

export function wordOrNumbersArgument(text: string): string | number[] {
  return /^\s*[a-z]/i.test(text) ? wordArgument(text) : numberListArgument(text)
}

/** Counts, and words such as `all`. */
function listArgument(text: string): (string | number)[] {
  return countItems(wordArgument(text)).map((item) => (/^[a-z]/.test(item) ? item : numberArgument(item)))
}

/** A single count, in which a comma, a point or a space can only set off thousands. */
function countArgument(text: string): number {
  return numberArgument(/^[1-9]\d{0,2}([\s,.]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text)
}

/** Reads `0.05` or `5%`. */
function chanceArgument(text: string): number {
  return text.endsWith('%') ? numberArgument(text.slice(0, -1)) / 100 : numberArgument(text)
}

function crashArgument(text: string): { position: number; time: number } {
  const [position, time = 0, ...rest] = text.split('@').map(numberArgument)
  if (rest.length > 0) throw new InvalidArgumentError('Write POSITION@TIME, such as 3@2.5.')
  return { position, time }
}

function addModelOptions(command: Command): Command {
  return command
    .option('--mode <mode>', 'async (default) or sync', wordArgument)
    .option('--delay <model>', 'uniform (default), constant, exponential or slow-link', wordArgument)
    .option('--slow-link <position>', 'make the link from this position to the next slow', numberArgument)
    .option('--slow-factor <times>', 'how many times slower that link is (default: 10)', numberArgument)
    .option('--stagger <time>', 'start initiators at random times up to this one', numberArgument)
    .option('--no-fifo', 'let messages overtake each other')
    .option('--loss <chance>', 'the chance that a message is lost, such as 0.05 or 5%', chanceArgument)
    .option('--duplication <chance>', 'the chance that a message is delivered twice', chanceArgument)
    .option('--crash <position@time>', 'stop that process at that time', crashArgument)
    .option('--duplicate-ids', 'allow repeats in typed ids, or repeat the smallest generated one')
    .option('--budget <steps>', 'stop a run after this many steps', countArgument)
    .option('--seed <seed>', 'the same seed gives the same result (default: a new one)', numberArgument)
    .option('--json', 'print one JSON object')
}

export function addElectionCommands(program: Command, installation: Installation): void {
  const elect = program
    .command('elect')
    .description('run one leader election on a ring, and check its safety and liveness')
    .argument('[algorithm]', algorithms)
    .option('--size <processes>', 'the size of the ring (default: 8)', countArgument)
    .option('--ids <ids>', 'random (default), ascending, descending, sinalgo, or a list: 3,1,2', wordOrNumbersArgument)
    .option('--initiators <positions>', 'all (default), random, or a list of positions: 1,3', wordOrNumbersArgument)
    .option('--initiator-count <count>', 'this many initiators, placed at random', countArgument)
    .option('--tags <range>', 'tags are drawn from 1 to this (default: the size)', countArgument)
    .option('--scenario <file>', 'replay a .ringside file; other options change its settings')
    .option('--save-scenario <file>', 'save this run as a .ringside file')
    .option('--trace <file>', 'write every step to a CSV file')
  addModelOptions(elect).action(async (algorithm: string | undefined, options: ElectOptions) =>
    (await import('./elect.ts')).elect(installation, algorithm, options),
  )

  const sweep = program
    .command('sweep')
    .description('measure messages, time and phases over many rings and seeds')
    .argument('<algorithms...>', algorithms)
    .requiredOption('--sizes <list>', 'ring sizes: 10,100,1000', listArgument)
    .option('--tags <list>', 'tag ranges: 2,4 (default: the size)', listArgument)
    .option('--ids <list>', 'id orders among random (default), ascending, descending, sinalgo', listArgument)
    .option('--initiators <list>', 'all (default), random, or how many: 1,2,all', listArgument)
    .option('--runs <count>', 'runs of each combination (default: 100)', countArgument)
    .option('--csv <file>', 'also write the rows to a CSV file')
  addModelOptions(sweep).action(async (names: string[], options: SweepOptions) =>
    (await import('./sweep.ts')).sweep(installation, names, options),
  )
}
