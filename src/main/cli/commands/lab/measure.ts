import { statSync } from 'node:fs'
import { access, constants } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Installation } from '#main/cli/installation.ts'
import { formatTable, printNote, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import type { Job } from '#main/jobs/job.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { linkSourceOf } from '#shared/crawler/list.ts'
import type { Run } from '#shared/lab/experiment.ts'
import type { ExperimentName, ExperimentResult } from '#shared/lab/experiments.ts'
import { wordFinding } from '#shared/lab/findings.ts'
import { exportTable, resultTable } from '#shared/lab/result-tables.ts'
import { formatCell, tableToCsv } from '#shared/lab/table.ts'
import { ProblemError } from '#shared/problem.ts'
import { formatSeconds, type RateUnit } from '#shared/units.ts'
import { english } from '#shared/wording.ts'
import { profileFrom, type ProfileOptions } from './profile-options.ts'

/** Besides the fields of the experiment's own schema. */
interface Options extends ProfileOptions {
  list?: string
  column?: string
  mibit?: boolean
  csv?: string | true
  json?: boolean
}

type Result = ExperimentResult<ExperimentName>

/** In these, a server that refuses under load is what was to be seen, and no failure. */
const loadTests: ExperimentName[] = ['sweep', 'peak', 'schedule']

function isNegative(name: ExperimentName, result: Result): boolean {
  if (result.summary.some(({ code }) => code === 'nothing-measured' || code === 'too-little')) return true
  if (name === 'peak') return false
  return result.failures.some(
    ({ status }) => status === 'failed' || (status === 'refused' && !loadTests.includes(name)),
  )
}

function describe(name: ExperimentName, result: Result, unit: RateUnit): string {
  const { columns, rows } = resultTable(name, result, 'en')
  const filled = [...columns.keys()].filter((index) => rows.some((row) => row[index] !== null))
  const table = formatTable(
    filled.map((index) => columns[index].title),
    rows.map((row) => filled.map((index) => formatCell(row[index], columns[index].quantity, 'en', unit))),
  )
  const paragraphs = [
    result.truth ? [`On the testbed, an emulated network (${result.truth.preset}, seed ${result.truth.seed}).`] : [],
    filled.length > 1 ? [table] : [],
    result.summary.map((finding) => wordFinding(finding, 'en', unit)),
    result.failures.map(({ count, status, problem }) => `${count} ${status}: ${english.problem(problem)}`),
    result.notes.map((finding) => `Note: ${wordFinding(finding, 'en', unit)}`),
  ]
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')
}

/** A file that cannot be written is better found out before an hour of measuring than after. */
async function checkWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK)
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new ProblemError('file-is-folder', { path })
}

export async function measure(installation: Installation, name: ExperimentName, options: Options): Promise<void> {
  const { list, column, csv, mibit } = options
  const unit = mibit ? 'Mibit/s' : 'Mbit/s'
  const input = {
    ...options,
    list: list === undefined ? undefined : linkSourceOf(list, column),
    profile: await profileFrom(options),
  }
  if (typeof csv === 'string') await checkWritable(csv)
  const result = await runJob(installation, (await loadJob(`lab.${name}`)) as Job<Run, Result>, input, {
    interruptible: true,
    describe: ({ fraction, seconds, downloads }) => ({
      fraction,
      text: `${name}: ${formatSeconds(seconds)}, ${downloads} downloads`,
    }),
  })

  for (const { line, text, problem } of result.badLines)
    printNote(`Line ${line}: ${english.problem(problem)} (${text})`)
  const unlisted = result.badLineCount - result.badLines.length
  if (unlisted > 0) printNote(`And ${unlisted} more lines that give no link.`)

  const csvText = (): string => tableToCsv(exportTable(name, result, 'en'), 'en', unit)
  printResult(result, { ...options, negative: isNegative(name, result) }, () =>
    csv === true ? csvText().trim().replaceAll('\r\n', '\n') : describe(name, result, unit),
  )
  if (typeof csv === 'string') await writeWhole(csv, csvText())
}
