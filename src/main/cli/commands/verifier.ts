import type { Command } from 'commander'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { gradeSettings } from '#shared/election/verifier/grade.ts'
import { verifySettings } from '#shared/election/verifier/verify.ts'
import { wordOrNumbersArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import { addSettingFlags } from '../setting-flags.ts'

export function addVerifierCommands(program: Command, installation: Installation): void {
  const verify = program
    .command('verify')
    .description('prove or refute an algorithm over every delivery order and random draw')
    .argument('<algorithm>', `${builtInNames.join(', ')}, or the path of a .ts or .js file`)
  const readers = { ids: wordOrNumbersArgument, initiators: wordOrNumbersArgument }
  const verifyFlags = addSettingFlags(verify, verifySettings, readers)
  verify
    .option('--save <file>', 'write the counterexample as a .ringside scenario')
    .option('--json', 'print one JSON object')
    .action(async (algorithm, options) =>
      (await import('./verifier/verify.ts')).verify(installation, algorithm, verifyFlags, options),
    )

  const grade = program
    .command('grade')
    .description('verify students’ files on every small ring, and count their messages')
    .argument('<paths...>', '.ts or .js files, folders, and ZIP or tgz archives')
  const gradeFlags = addSettingFlags(grade, gradeSettings)
  grade
    .option('--csv <file>', 'write the table as CSV')
    .option('--counterexamples <folder>', 'write each counterexample there as a .ringside scenario')
    .option('--json', 'print one JSON object')
    .action(async (paths, options) =>
      (await import('./verifier/grade.ts')).grade(installation, paths, gradeFlags, options),
    )
}
