import { readAlgorithm } from '#main/election/read-algorithm.ts'
import sweepJob from '#main/election/sweep/sweep.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { toCsv } from '#shared/csv.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { failuresOf, type SweepResult, type SweepRow } from '#shared/election/sweep.ts'
import { sweepCsvRows } from '#shared/election/sweep-rows.ts'
import { formatNumber } from '#shared/units.ts'
import type { Installation } from '../installation.ts'
import { formatTable, printResult } from '../output.ts'
import { runJob } from '../run-job.ts'
import { type ModelOptions, settingsOf } from './model-options.ts'

export interface SweepOptions extends ModelOptions {
  csv?: string
}

const shown = (value: number | null): string => (value === null ? '–' : formatNumber(value))

function describeFailures({ unsafe, leaderless, unfinished, failingSeed }: SweepRow): string {
  const counts = { 'with several leaders': unsafe, 'with no leader': leaderless, 'stopped at the budget': unfinished }
  const kinds = Object.entries(counts).filter(([, count]) => count > 0)
  return kinds.length > 0 ? `${kinds.map(([kind, count]) => `${count} ${kind}`).join(', ')} (seed ${failingSeed})` : ''
}

function describe({ rows, seed }: SweepResult): string {
  const columns: [title: string, cell: (row: SweepRow) => string, wanted?: boolean][] = [
    ['Algorithm', (row) => row.algorithm],
    ['Size', (row) => shown(row.size)],
    ['Tags', (row) => shown(row.tags), rows.some(({ tags }) => tags !== null)],
    ['Ids', (row) => row.ids ?? '–', rows.some(({ ids }) => ids && ids !== 'random')],
    ['Initiators', (row) => String(row.initiators), rows.some(({ initiators }) => initiators !== 'all')],
    ['Runs', (row) => shown(row.runs)],
    ['Messages', (row) => shown(row.meanMessages)],
    ['±', (row) => shown(row.messagesMargin)],
    ['', (row) => row.theoryMark ?? '', rows.some(({ theoryMark }) => theoryMark)],
    ['Theory', (row) => shown(row.theoryMessages)],
    ['Time', (row) => shown(row.meanTime)],
    ['±', (row) => shown(row.timeMargin)],
    ['Phases', (row) => shown(row.meanPhases)],
    ['±', (row) => shown(row.phasesMargin)],
    ['Failed runs', describeFailures, rows.some(failuresOf)],
  ]
  const kept = columns.filter(([, , wanted = true]) => wanted)
  const table = formatTable(
    kept.map(([title]) => title),
    rows.map((row) => kept.map(([, cell]) => cell(row))),
  )
  return `${table}\n\nMeans, with their 95% confidence intervals. Seed ${seed}.`
}

/** A file keeps its whole path as its name, since several students may have called theirs the same. */
async function readNamed(argument: string): Promise<AlgorithmChoice> {
  const choice = await readAlgorithm(argument)
  return typeof choice === 'string' ? choice : { ...choice, name: argument }
}

export async function sweep(
  installation: Installation,
  names: string[],
  { csv, ...options }: SweepOptions,
): Promise<void> {
  const algorithms = await Promise.all(names.map(readNamed))
  const result = await runJob(
    installation,
    sweepJob,
    { ...settingsOf(options), algorithms },
    {
      describe: ({ fraction }) => ({ fraction, text: `${Math.floor(100 * fraction)}%` }),
    },
  )
  if (csv) await writeWhole(csv, toCsv(sweepCsvRows(result.rows)))
  printResult(result, { json: options.json, negative: result.rows.some(failuresOf) }, () => describe(result))
}
