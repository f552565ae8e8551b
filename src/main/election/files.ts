import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { readText } from '#main/storage/read-text.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { csvLine, csvMark } from '#shared/csv.ts'
import { type AlgorithmChoice, builtInNames, findBuiltIn, maxSourceLength } from '#shared/election/algorithm-choice.ts'
import type { RunResult } from '#shared/election/run.ts'
import { maxScenarioBytes, readScenario, type SavedScenario, writeScenario } from '#shared/election/scenario-file.ts'
import { maxTracedSteps } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'

/** A command's ALGORITHM: a built-in name, or the path of a file. */
export async function readAlgorithm(argument: string): Promise<AlgorithmChoice> {
  const builtIn = findBuiltIn(argument)
  if (builtIn) return builtIn
  if (!/[./\\]/.test(argument) && !existsSync(argument))
    throw new ProblemError('algorithm-unknown', { name: argument, names: builtInNames.join(', ') })
  return { name: basename(argument), source: await readText(argument, maxSourceLength) }
}

export async function openScenario(path: string): Promise<SavedScenario> {
  return readScenario(await readText(path, maxScenarioBytes))
}

export function saveScenario(path: string, scenario: SavedScenario): Promise<void> {
  return writeWhole(path, writeScenario(scenario))
}

export async function saveTrace(path: string, result: RunResult): Promise<void> {
  if (!result.trace?.complete) throw new ProblemError('trace-too-long', { limit: maxTracedSteps })
  const { english } = await import('#shared/wording.ts')
  const { Replay } = await import('#shared/election/replay/replay.ts')
  const { traceRows } = await import('#shared/election/replay/trace-rows.ts')
  await writeWhole(path, csvMark + Array.from(traceRows(new Replay(result), english), (row) => csvLine(row)).join(''))
}
