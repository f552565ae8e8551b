import { readAlgorithm } from '#main/election/files.ts'
import sweepJob from '#main/election/sweep/sweep.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { toCsv } from '#shared/csv.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { failuresOf, type SweepProgress, type SweepResult } from '#shared/election/sweep.ts'
import { fullTable, sweepTable } from '#shared/election/sweep-table.ts'
import type { Installation } from '../installation.ts'
import { formatTableSpec, printResult } from '../output.ts'
import { type ProgressLine, runJob } from '../run-job.ts'
import type { SettingFlags } from '../setting-flags.ts'

async function describe(result: SweepResult): Promise<string> {
  const { english } = await import('#shared/wording.ts')
  const table = formatTableSpec(sweepTable(result, english, { detailed: true }), english)
  const runs = english.number(result.sweep.runs)
  return `${table}\n\nMeans, with their 95% confidence intervals. Runs per row: ${runs}. Seed ${result.seed}.`
}

const describeProgress = ({ fraction }: SweepProgress): ProgressLine => ({
  fraction,
  text: `${Math.floor(100 * fraction)}%`,
})

/** For programs, so with the names and the values that the JSON has. */
async function csvOf(result: SweepResult): Promise<string> {
  const { english } = await import('#shared/wording.ts')
  const keys = fullTable(result, english).columns.map(({ key }) => key)
  return toCsv([keys, ...result.rows.map((row) => keys.map((key) => row[key]))])
}

/** A file keeps its whole path as its name, since several students may have called theirs the same. */
async function readNamed(argument: string): Promise<AlgorithmChoice> {
  const choice = await readAlgorithm(argument)
  return typeof choice === 'string' ? choice : { ...choice, name: argument }
}

export async function sweep(
  installation: Installation,
  names: string[],
  flags: SettingFlags,
  { csv, json }: { csv?: string; json?: boolean },
): Promise<void> {
  const input = { ...flags.typed(), algorithms: await Promise.all(names.map(readNamed)) }
  const result = await runJob(installation, sweepJob, input, { describe: describeProgress }).catch(flags.rethrow)
  if (csv) await writeWhole(csv, await csvOf(result))
  const text = json ? '' : await describe(result)
  printResult(result, { json, negative: result.rows.some(failuresOf) }, () => text)
}
