import * as z from 'zod'
import { reject } from '../validate.ts'

export const builtInNames = [
  'le-lann',
  'chang-roberts',
  'peterson',
  'itai-rodeh',
  'franklin',
  'hirschberg-sinclair',
] as const
export type BuiltInName = (typeof builtInNames)[number]

export const maxSourceLength = 256_000

const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s_–-]/g, '')

/** Reads `chang-roberts`, `Chang–Roberts` or `ChangRoberts`. */
export function findBuiltIn(text: string): BuiltInName | undefined {
  return builtInNames.find((name) => lettersOf(name) === lettersOf(text))
}

const builtInSchema = z.string().transform((name, context) => {
  const found = findBuiltIn(name)
  if (!found) reject(context, 'algorithm-unknown', { name, names: builtInNames.join(', ') })
  return found ?? z.NEVER
})

/** A built-in algorithm's name, or a student's file with its text, so that a saved scenario stands alone. */
export const algorithmChoiceSchema = z.union([
  builtInSchema,
  z.strictObject({ name: z.string().min(1).max(1000), source: z.string().max(maxSourceLength) }),
])
export type AlgorithmChoice = z.output<typeof algorithmChoiceSchema>

/** The built-in name, or the file's. */
export function nameOfChoice(choice: AlgorithmChoice): string {
  return typeof choice === 'string' ? choice : choice.name
}
