import type { Command } from 'commander'
import { numberArgument, wordOrNumbersArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'

function addSearchOptions(command: Command, seconds: string): Command {
  return command
    .option('--no-fifo', 'let messages overtake each other')
    .option('--tags <K>', 'the range of node.tags (default: the size)', numberArgument)
    .option('--seconds <S>', seconds, numberArgument)
    .option('--megabytes <M>', 'memory budget of a search (default: 1000)', numberArgument)
    .option('--json', 'print one JSON object')
}

export function addVerifierCommands(program: Command, installation: Installation): void {
  const verify = program
    .command('verify')
    .description('prove or refute an algorithm over every delivery order and random draw')
    .argument('<algorithm>', 'a built-in name, or the path of a .ts or .js file')
    .option('--size <N>', 'processes on the ring (default: 4)', numberArgument)
    .option(
      '--ids <ids>',
      'random, ascending, descending, sinalgo or 3,1,2 (default: every order)',
      wordOrNumbersArgument,
    )
    .option('--initiators <set>', 'all, random or positions such as 1,3 (default: every set)', wordOrNumbersArgument)
    .option('--seed <S>', 'for random ids or initiators', numberArgument)
    .option('--no-reduction', 'store every interleaving')
    .option('--save <file>', 'write the counterexample as a .ringside scenario')
  addSearchOptions(verify, 'time budget (default: 60)').action(async (algorithm, options) =>
    (await import('./verifier/verify.ts')).verify(installation, algorithm, options),
  )

  const grade = program
    .command('grade')
    .description('verify students’ files on every small ring, and count their messages')
    .argument('<paths...>', '.ts or .js files, folders, and ZIP or tgz archives')
    .option('--max-size <N>', 'the largest ring verified (default: 5)', numberArgument)
    .option('--reference <algorithm>', 'the built-in algorithm to compare with (default: the one each file names)')
    .option('--csv <file>', 'write the table as CSV')
    .option('--counterexamples <folder>', 'write each counterexample there as a .ringside scenario')
  addSearchOptions(grade, 'time budget for each file (default: 10)').action(async (paths, options) =>
    (await import('./verifier/grade.ts')).grade(installation, paths, options),
  )
}
