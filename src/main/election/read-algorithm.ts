import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { readText } from '#main/storage/read-text.ts'
import { type AlgorithmChoice, builtInNames, findBuiltIn, maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { ProblemError } from '#shared/problem.ts'

/** A command's ALGORITHM: a built-in name, or the path of a file. */
export async function readAlgorithm(argument: string): Promise<AlgorithmChoice> {
  const builtIn = findBuiltIn(argument)
  if (builtIn) return builtIn
  if (!/[./\\]/.test(argument) && !existsSync(argument))
    throw new ProblemError('algorithm-unknown', { name: argument, names: builtInNames.join(', ') })
  return { name: basename(argument), source: await readText(argument, maxSourceLength) }
}
