import * as z from 'zod'
import { reject } from '../validate.ts'
import type { Wording } from '../wording.ts'
import type { Lecture } from './lecture.ts'
import { ownLecture } from './own-lecture.ts'

/** The name of a folder of `src/algorithms`. */
export type BuiltInName = string

/** What a glob of `src/algorithms` found, by folder. */
export const byFolder = <File>(found: Record<string, File>): Record<BuiltInName, File> =>
  Object.fromEntries(Object.entries(found).map(([path, file]) => [path.split('/').at(-2), file]))

const lectures = byFolder(
  import.meta.glob<Lecture>('../../algorithms/*/lecture.ts', { eager: true, import: 'default' }),
)

export const builtInNames = Object.keys(lectures).sort((one, other) => lectures[one].order - lectures[other].order)

/** The same as `byFolder`, for a file that every algorithm must have. */
export function inEveryFolder<File>(fileName: string, found: Record<string, File>): Record<BuiltInName, File> {
  const files = byFolder(found)
  for (const name of [...builtInNames, ...Object.keys(files)]) {
    const missing = !lectures[name] ? 'lecture.ts' : !files[name] && fileName
    if (missing) throw new Error(`src/algorithms/${name}/${missing} is missing`)
  }
  return files
}

export const maxSourceLength = 256_000

const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s_–-]/g, '')

/** Reads a name in any case, with or without its dashes. */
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

/** Absent for a student's file, and for a name that a form or History kept after its folder was removed. */
const findLecture = (choice: AlgorithmChoice): Lecture | undefined =>
  typeof choice === 'string' ? lectures[choice] : undefined

export const lectureOf = (choice: AlgorithmChoice): typeof ownLecture => findLecture(choice) ?? ownLecture

/** The catalogue's key for a text of the lecture, such as `summary`. */
export const lectureKey = (choice: AlgorithmChoice, text: string): string =>
  findLecture(choice) ? `algorithms.${nameOfChoice(choice)}.${text}` : `election.own.${text}`

/** A built-in algorithm's usual name, or the file's. It is in English without `words`, which an engine has not. */
export function titleOf(choice: AlgorithmChoice, words?: Wording): string {
  const key = lectureKey(choice, 'title')
  return words?.has(key) ? words.t(key) : (findLecture(choice)?.title ?? nameOfChoice(choice))
}

/** Nothing tells whether a student's file draws tags, so it is offered a range. */
export const mayUseTags = (choice: AlgorithmChoice): boolean =>
  typeof choice !== 'string' || !!lectureOf(choice).usesTags

/** The built-in algorithms that a text speaks of, such as the name of a student's file. */
export const builtInsNamedIn = (text: string): BuiltInName[] =>
  builtInNames.filter((name) => (lectures[name].spellings ?? new RegExp(name.replaceAll('-', '.?'), 'i')).test(text))
