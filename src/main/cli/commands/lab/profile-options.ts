import type { Command } from 'commander'
import { numberArgument } from '#main/cli/arguments.ts'
import type { TestbedProfileInput } from '#shared/lab/testbed-profile.ts'

export interface ProfileOptions extends Pick<TestbedProfileInput, 'preset' | 'link' | 'seed'> {
  profile?: string
}

/** The options of every command that can start the testbed. */
export function addProfileOptions(command: Command): Command {
  return command
    .option('--preset <name>', 'the testbed’s preset: campus (default), wifi, steady or mixed')
    .option('--link <speed>', 'the testbed’s shared link: wifi, wired, unlimited, or Mbit/s', (text) =>
      /^[\d.]/.test(text) ? numberArgument(text) : text,
    )
    .option('--seed <number>', 'the seed that the testbed’s hosts are drawn from (default: 1)', numberArgument)
    .option('--profile <file>', 'a testbed profile, as `ringside testbed --print-profile` writes')
}

export async function profileFrom({ profile, preset, link, seed }: ProfileOptions): Promise<TestbedProfileInput> {
  const chosen = Object.fromEntries(Object.entries({ preset, link, seed }).filter(([, value]) => value !== undefined))
  return profile ? (await import('#main/lab/testbed/read-profile.ts')).readProfile(profile, chosen) : chosen
}
