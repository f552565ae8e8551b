import { Command, CommanderError } from 'commander'
import manifest from '#package.json' with { type: 'json' }
import { toProblem } from '#shared/problem.ts'
import type { Installation } from './installation.ts'
import { exitStatus, printProblem } from './output.ts'

type AddCommands = (program: Command, installation: Installation) => void

const groups: [names: string[], load: () => Promise<AddCommands>][] = [
  [['elect', 'sweep'], async () => (await import('./commands/election.ts')).addElectionCommands],
  [['verify', 'grade'], async () => (await import('./commands/verifier.ts')).addVerifierCommands],
  [['crawl', 'results'], async () => (await import('./commands/crawler.ts')).addCrawlerCommands],
  [['testbed', 'measure'], async () => (await import('./commands/lab.ts')).addLabCommands],
  [['worker'], async () => (await import('./commands/cluster.ts')).addClusterCommands],
  [['serve'], async () => (await import('./commands/serve.ts')).addServeCommand],
]

export async function main(installation: Installation): Promise<void> {
  // `ringside results DIR | head` closes the pipe early, which is no fault.
  process.stdout.on('error', () => process.exit())

  const program = new Command('ringside').description(manifest.description).version(manifest.version).exitOverride()
  // A command's flags come from its schemas, which take time to build. Only the general help needs them all.
  const named = groups.filter(([names]) => names.includes(process.argv[2]))
  for (const [, load] of named.length > 0 ? named : groups) (await load())(program, installation)

  try {
    await program.parseAsync()
  } catch (error) {
    const isUsage = error instanceof CommanderError
    if (!isUsage) await printProblem(toProblem(error))
    process.exitCode = isUsage && error.exitCode === 0 ? exitStatus.ok : exitStatus.badInput
  }
}
