import { statSync } from 'node:fs'
import { access, constants } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Installation } from '#main/cli/installation.ts'
import { formatTableSpec, printNote, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import type { SettingFlags } from '#main/cli/setting-flags.ts'
import type { Job } from '#main/jobs/job.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { linkSourceOf } from '#shared/crawler/list.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import type { Run } from '#shared/lab/run.ts'
import { View } from '#shared/lab/view.ts'
import { ProblemError } from '#shared/problem.ts'
import { type AnyTableSpec, tableToCsv } from '#shared/view/table.ts'
import { english, Wording } from '#shared/wording.ts'
import { profileFrom, type ProfileOptions } from './profile-options.ts'

/** Besides the experiment's own settings. */
interface Options extends ProfileOptions {
  column?: string
  mibit?: boolean
  csv?: string | true
  json?: boolean
}

function isNegative({ summary, failures }: Run, { expects = [] }: Experiment): boolean {
  if (summary.some(({ code }) => code === 'nothing-measured' || code === 'too-little')) return true
  return failures.some(({ status }) => status !== 'skipped' && !expects.includes(status))
}

function describe(run: Run, table: AnyTableSpec, { words, sentence }: View): string {
  const columns = table.columns.filter(({ value }) => table.rows.some((row) => (value(row) ?? null) !== null))
  const paragraphs = [
    run.truth ? [`On the testbed, an emulated network (${run.truth.preset}, seed ${run.truth.seed}).`] : [],
    columns.length > 1 ? [formatTableSpec({ ...table, columns }, words)] : [],
    run.summary.map(sentence),
    run.failures.map(({ count, status, problem }) => `${count} ${status}: ${words.problem(problem)}`),
    run.notes.map((finding) => `Note: ${sentence(finding)}`),
  ]
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')
}

function printBadLines({ badLines, badLineCount }: Run): void {
  for (const { line, text, problem } of badLines) printNote(`Line ${line}: ${english.problem(problem)} (${text})`)
  const unlisted = badLineCount - badLines.length
  if (unlisted > 0) printNote(`And ${unlisted} more lines that give no link.`)
}

/** A file that cannot be written is better found out before an hour of measuring than after. */
async function checkWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK)
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new ProblemError('file-is-folder', { path })
}

export async function measure(
  installation: Installation,
  experiment: Experiment,
  target: string,
  flags: SettingFlags,
  options: Options,
): Promise<void> {
  const { name, job, schema } = experiment
  const { column, csv, mibit } = options
  const input = {
    ...flags.typed(),
    ...(experiment.target === 'url' ? { url: target } : { list: linkSourceOf(target, column) }),
    profile: await profileFrom(options),
  }
  if (typeof csv === 'string') await checkWritable(csv)
  const run = await runJob(installation, (await loadJob(job.name)) as Job<Run, Run>, input, {
    interruptible: true,
    describe: ({ fraction, seconds, downloads }) => ({
      fraction,
      text: `${name}: ${english.seconds(seconds)}, ${downloads} downloads`,
    }),
  }).catch(flags.rethrow)

  const words = new Wording({ language: 'en', rateUnit: mibit ? 'Mibit/s' : 'Mbit/s' })
  const view = new View(name, schema.parse(input), words)
  const { table, exported = table } = experiment.view
  const csvText = (): string => tableToCsv(exported(run, view), words)
  printBadLines(run)
  printResult(run, { ...options, negative: isNegative(run, experiment) }, () =>
    csv === true ? csvText().trim().replaceAll('\r\n', '\n') : describe(run, table(run, view), view),
  )
  if (typeof csv === 'string') await writeWhole(csv, csvText())
}
