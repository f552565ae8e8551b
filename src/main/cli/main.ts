import { Command, CommanderError } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { toProblem } from '../../shared/problem.ts'
import { addClusterCommands } from './commands/cluster.ts'
import { addCrawlerCommands } from './commands/crawler.ts'
import { addElectionCommands } from './commands/election.ts'
import { addLabCommands } from './commands/lab.ts'
import { addServeCommand } from './commands/serve.ts'
import { addVerifierCommands } from './commands/verifier.ts'
import type { Installation } from './installation.ts'
import { exitStatus, printProblem } from './output.ts'

export async function main(installation: Installation): Promise<void> {
  // `ringside results DIR | head` closes the pipe early, which is no fault.
  process.stdout.on('error', () => process.exit())

  const program = new Command('ringside').description(manifest.description).version(manifest.version).exitOverride()
  addElectionCommands(program, installation)
  addVerifierCommands(program, installation)
  addCrawlerCommands(program, installation)
  addLabCommands(program, installation)
  addClusterCommands(program, installation)
  addServeCommand(program, installation)

  try {
    await program.parseAsync()
  } catch (error) {
    const isUsage = error instanceof CommanderError
    if (!isUsage) await printProblem(toProblem(error))
    process.exitCode = isUsage && error.exitCode === 0 ? exitStatus.ok : exitStatus.badInput
  }
}
