import * as z from 'zod'
import { isSameJson } from '../json.ts'

/**
 * How a value is typed and shown. `count` is a whole number and `chance` a fraction shown as a percentage. `kilobytes` and
 * `megabytes` are stored in bytes, `memory` in MB, `rate` in bit/s and `megabits` in Mbit/s. `counts` and `words` are
 * lists, and `own` is for a setting whose command and form have a reader and a control of their own.
 */
export type SettingKind =
  | 'switch'
  | 'count'
  | 'number'
  | 'seconds'
  | 'milliseconds'
  | 'kilobytes'
  | 'megabytes'
  | 'memory'
  | 'rate'
  | 'megabits'
  | 'chance'
  | 'counts'
  | 'words'
  | 'text'
  | 'one-of'
  | 'some-of'
  | 'own'

/** What a setting's schema cannot say. The schema gives its range, its options and its default. */
export interface Description {
  kind: SettingKind
  /** What `--help` says before the options and the default. Without it, the command has no flag for the setting. */
  help?: string
  /** Where the flag is not the key in kebab case with the kind's usual argument, such as `--min-size <size>`. */
  flag?: string
  /** What leaving it out means, where the schema's default does not say, such as "the size". */
  absent?: string
  /** The command refuses to run without the flag. */
  mandatory?: boolean
  /** The key of a setting whose flag cannot be typed with this one's. */
  conflicts?: string
  /** What an empty number field shows, where that is not the schema's default. */
  usual?: number
  /** The part of the form that shows it. */
  section?: string
  /** False while the other settings make it meaningless, which hides it from the form and the report. */
  when?: (settings: Record<string, unknown>) => boolean
  /** The catalogue's key for its `label`, `hint`, `placeholder`, `unit` and `options`, if not `<prefix>.<key>`. */
  texts?: string
}

export interface Setting extends Description {
  key: string
  schema: z.ZodType
  texts: string
}

const descriptions = z.registry<{ description: Description; prefix: string }>()

/** Gives the function that describes the fields of a schema, whose texts are under `prefix` in the catalogue. */
export function settingsUnder(
  prefix: string,
): <Schema extends z.ZodType>(schema: Schema, description: Description) => Schema {
  return (schema, description) => {
    // Several settings may start from one schema.
    const own = schema.clone()
    descriptions.add(own as z.ZodType, { description, prefix })
    return own
  }
}

/** The described fields of an object schema's shape, in order. */
export function settingsOf(shape: Record<string, z.ZodType>): Setting[] {
  return Object.entries(shape).flatMap(([key, schema]) => {
    const found = descriptions.get(schema)
    return found ? { key, schema, texts: `${found.prefix}.${key}`, ...found.description } : []
  })
}

/** Whether the setting has a meaning, given the others. */
export const applies = ({ when }: Setting, settings: object): boolean =>
  when?.(settings as Record<string, unknown>) ?? true

export const defaultOf = ({ schema }: Setting): unknown => schema.safeParse(undefined).data

/** Whether these values give the setting another than its default. */
export function isChanged(setting: Setting, values: object): boolean {
  const value = (values as Record<string, unknown>)[setting.key]
  return value !== undefined && !isSameJson(value, defaultOf(setting))
}

/** The schema of the value itself, or of a list's items. */
function coreOf({ schema }: Setting): unknown {
  let inner: unknown = schema
  while (inner instanceof z.ZodDefault || inner instanceof z.ZodOptional || inner instanceof z.ZodArray)
    inner = inner.unwrap()
  return inner
}

/** What a `one-of` or a `some-of` chooses among. */
export function optionsOf(setting: Setting): string[] {
  const core = coreOf(setting)
  return core instanceof z.ZodEnum ? core.options.map(String) : []
}

/** The least and the greatest number, where the schema sets them. */
export function rangeOf(setting: Setting): (number | undefined)[] {
  const core = coreOf(setting)
  const bounds = core instanceof z.ZodNumber ? [core.minValue, core.maxValue] : []
  return bounds.map((bound) => (bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined))
}
