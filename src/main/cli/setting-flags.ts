import { type Command, Option } from 'commander'
import { ProblemError } from '#shared/problem.ts'
import { renameField } from '#shared/settings/display.ts'
import { defaultOf, optionsOf, type Setting, type SettingKind } from '#shared/settings/setting.ts'
import { splitItems } from '#shared/split-items.ts'
import {
  chanceArgument,
  countArgument,
  countListArgument,
  numberArgument,
  sizeArgument,
  wordArgument,
} from './arguments.ts'

/** `earlier` is the value so far of a flag that is repeated. */
export type Reader = (text: string, earlier: never) => unknown

const megabit = 1e6

const kinds: Record<Exclude<SettingKind, 'switch'>, [argument: string, read: Reader]> = {
  count: ['count', countArgument],
  number: ['number', numberArgument],
  seconds: ['seconds', numberArgument],
  milliseconds: ['ms', numberArgument],
  kilobytes: ['size', sizeArgument],
  megabytes: ['size', sizeArgument],
  memory: ['MB', countArgument],
  rate: ['Mbit/s', (text) => numberArgument(text) * megabit],
  megabits: ['Mbit/s', numberArgument],
  chance: ['chance', chanceArgument],
  counts: ['list', countListArgument],
  words: ['list', splitItems],
  text: ['text', String],
  'one-of': ['name', wordArgument],
  'some-of': ['names', (text) => splitItems(wordArgument(text))],
  own: ['value', String],
}

/** What one of the unit that a flag is typed in is worth. */
const worthOf = ({ kind }: Setting): number => (kind === 'rate' ? megabit : 1)

function optionOf(setting: Setting, read?: Reader): Option {
  const { key, kind, flag, help, absent, mandatory = false } = setting
  const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
  if (kind === 'switch') return new Option(flag ?? (defaultOf(setting) ? `--no-${name}` : `--${name}`), help)

  const choices = optionsOf(setting).join(', ')
  const value = defaultOf(setting) ?? ''
  const usual = absent ?? String(typeof value === 'number' ? value / worthOf(setting) : value)
  const about = help + (choices && `: ${choices}`) + (usual && ` (default: ${usual})`)
  return new Option(flag ?? `--${name} <${kinds[kind][0]}>`, about)
    .argParser((read ?? kinds[kind][1]) as (text: string) => unknown)
    .makeOptionMandatory(mandatory)
}

export interface SettingFlags {
  /** What was typed, by the settings' keys. Defaults are left to the schema. */
  typed(): Record<string, unknown>
  /** Throws the error again, naming the flag where it names one of these settings. */
  rethrow(error: unknown): never
}

/** Gives the command a flag for each setting that has `help`. `readers` replace the kinds' own, by key. */
export function addSettingFlags(
  command: Command,
  settings: readonly Setting[],
  readers: Record<string, Reader> = {},
): SettingFlags {
  const flags = settings.flatMap((setting) =>
    setting.help ? { ...setting, option: optionOf(setting, readers[setting.key]) } : [],
  )
  for (const { option, conflicts } of flags) {
    const rivals = flags.filter(({ key }) => key === conflicts).map((rival) => rival.option.attributeName())
    command.addOption(option.conflicts(rivals))
  }
  return {
    typed() {
      const given = flags.filter(({ option }) => command.getOptionValueSource(option.attributeName()) === 'cli')
      return Object.fromEntries(given.map(({ key, option }) => [key, command.getOptionValue(option.attributeName())]))
    },
    rethrow(error) {
      if (!(error instanceof ProblemError)) throw error
      const flag = flags.find(({ key }) => key === error.problem.values?.field)
      if (!flag?.option.long) throw error
      throw ProblemError.from(renameField(error.problem, flag.option.long, worthOf(flag)))
    },
  }
}
