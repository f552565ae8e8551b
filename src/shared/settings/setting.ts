import * as z from 'zod'

/**
 * How a value is typed and shown. `count` is a whole number, `chance` a fraction shown as a percentage, `rate` is in
 * bit/s and `megabits` in Mbit/s, `kilobytes` and `megabytes` are in bytes, `counts` and `words` are lists, and `own`
 * is for a setting whose command and form have a reader and a control of their own.
 */
export type SettingKind =
  | 'switch'
  | 'count'
  | 'number'
  | 'seconds'
  | 'milliseconds'
  | 'kilobytes'
  | 'megabytes'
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
  /** What an empty number field shows, where that is not the schema's default. */
  usual?: number
  /** The part of the form that shows it. */
  section?: string
  /** False while the other settings make it meaningless, which hides it from the form and the report. */
  when?: (settings: Record<string, unknown>) => boolean
  /** The catalogue's key for its `label`, `hint`, `placeholder` and `options`, where that is not `<prefix>.<key>`. */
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

/** What a `one-of` or a `some-of` chooses among. */
export function optionsOf({ schema }: Setting): string[] {
  let inner: unknown = schema
  while (inner instanceof z.ZodDefault || inner instanceof z.ZodOptional || inner instanceof z.ZodArray)
    inner = inner.unwrap()
  return inner instanceof z.ZodEnum ? inner.options.map(String) : []
}
