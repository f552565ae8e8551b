import type { Command } from 'commander'
import { numberArgument } from '#main/cli/arguments.ts'
import { addSettingFlags } from '#main/cli/setting-flags.ts'
import { networkFields } from '#shared/lab/testbed-fields.ts'
import { parseProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { ProblemError } from '#shared/problem.ts'
import { renameField } from '#shared/settings/display.ts'
import { settingsOf } from '#shared/settings/setting.ts'
import { findProblem } from '#shared/validate.ts'

export type ProfileOptions = Omit<TestbedProfileInput, 'hosts'> & { profile?: string }

const flagged = settingsOf(networkFields.shape).filter(({ help }) => help)
const maxFileBytes = 1_000_000

/** The options of every command that can start the testbed. */
export function addProfileOptions(command: Command): Command {
  addSettingFlags(command, flagged, { link: (text) => (/^[\d.]/.test(text) ? numberArgument(text) : text) })
  return command.option('--profile <file>', 'a testbed profile, as `ringside testbed --print-profile` writes')
}

/** What those options chose. A flag replaces what the file says. */
export async function profileFrom({ profile: path, ...options }: ProfileOptions): Promise<TestbedProfileInput> {
  const chosen: Record<string, unknown> = {}
  for (const { key, schema } of flagged.filter(({ key }) => key in options)) {
    chosen[key] = options[key as keyof typeof options]
    const problem = findProblem(schema, chosen[key])
    if (problem) throw ProblemError.from(renameField(problem, `--${key}`))
  }
  if (!path) return chosen
  const { readText } = await import('#main/storage/read-text.ts')
  return parseProfile(await readText(path, maxFileBytes), path, chosen)
}
