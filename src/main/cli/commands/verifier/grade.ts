import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Installation } from '#main/cli/installation.ts'
import { exitStatus, formatTableSpec, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import type { SettingFlags } from '#main/cli/setting-flags.ts'
import job from '#main/election/grading/grade.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import { sizesUpTo } from '#shared/election/verifier/check.ts'
import { countOf, type GradeResult, type GradeRow, labelOf } from '#shared/election/verifier/grade.ts'
import { gradeCsv, gradeTable } from '#shared/election/verifier/grade-table.ts'
import { gradeNotes } from '#shared/election/verifier/grade-view.ts'
import { english } from '#shared/wording.ts'

interface Options {
  json?: boolean
  csv?: string
  counterexamples?: string
}

function summarise({ rows, total, maxSize }: GradeResult): string {
  const table = formatTableSpec(gradeTable('command', rows, sizesUpTo(maxSize), english), english)
  const legend = `${countOf(rows, 'holds')} of ${total} correct. S: safety violated. L: liveness violated. ?: undecided.`
  return [table, gradeNotes(rows, english).join('\n'), legend].filter(Boolean).join('\n\n')
}

/** Its start has the student's name, and its end the file's. */
function shortFileName(label: string): string {
  const name = label.replace(/[^\p{L}\p{N}]+/gu, '-')
  return name.length > 60 ? `${name.slice(0, 35)}-${name.slice(-24)}` : name
}

async function writeCounterexamples(folder: string, rows: GradeRow[]): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (const [at, row] of rows.entries()) {
    // The row's number keeps apart names that differ only in the characters replaced.
    const stem = `${at + 1}-${shortFileName(labelOf(row))}`
    for (const { property, scenario } of row.counterexamples)
      await writeWhole(join(folder, `${stem}.${property}.${scenarioExtension}`), writeScenario(scenario))
  }
}

export async function grade(
  installation: Installation,
  paths: string[],
  flags: SettingFlags,
  { json, csv, counterexamples }: Options,
): Promise<void> {
  const input = { ...flags.typed(), paths }
  const result = await runJob(installation, job, input, {
    interruptible: true,
    describe: ({ done, total }) => ({
      fraction: done / total,
      text: english.t('grading.progress', { done, count: total }),
    }),
  }).catch(flags.rethrow)
  const rows = result.rows.map(({ source: _source, ...row }) => ({
    ...row,
    error: row.problem && english.explain(row.problem),
  }))
  const negative = countOf(result.rows, 'holds') < result.total
  printResult({ ...result, rows }, { json, negative }, () => summarise(result))
  if (countOf(result.rows, 'error') > 0) process.exitCode = exitStatus.badInput
  if (csv) await writeWhole(csv, gradeCsv(result, english))
  if (counterexamples) await writeCounterexamples(counterexamples, result.rows)
}
