import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Installation } from '#main/cli/installation.ts'
import { exitStatus, formatTable, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import job from '#main/election/grading/grade.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import { describeError, describeFindings } from '#shared/election/verifier/findings.ts'
import type { GradeResult, GradeRow } from '#shared/election/verifier/grade.ts'
import { gradeCsv } from '#shared/election/verifier/grade-csv.ts'
import { countOf, labelOf, standingOf } from '#shared/election/verifier/standing.ts'

interface Options {
  json?: boolean
  csv?: string
  counterexamples?: string
}

function markOf(size?: GradeRow['sizes'][number]): string {
  if (!size) return ''
  if (size.safety === 'holds' && size.liveness === 'holds') return 'ok'
  const broken = [size.safety === 'violated' && 'S', size.liveness === 'violated' && 'L']
  return broken.filter(Boolean).join('+') || '?'
}

function verdictsOf(row: GradeRow): string[] {
  if (!row.problem) return [row.safety, row.liveness]
  return standingOf(row) === 'ungraded' ? ['not graded', ''] : ['error', 'error']
}

function messagesOf({ ends, growth }: GradeRow): string {
  if (growth?.ratio) return `×${growth.ratio.toFixed(2)} ${growth.reference}`
  return ends === false ? 'endless' : ''
}

function notesOf(row: GradeRow): string[] {
  if (row.problem) return standingOf(row) === 'error' ? [describeError(row.problem, 'en')] : []
  return describeFindings(row, 'en').map((finding) => `${labelOf(row)}: ${finding}`)
}

function summarise({ rows, total, maxSize }: GradeResult): string {
  const sizes = Array.from({ length: maxSize - 1 }, (_, at) => `n=${at + 2}`)
  const table = formatTable(
    ['File', 'Safety', 'Liveness', ...sizes, 'Messages'],
    rows.map((row) => [
      labelOf(row),
      ...verdictsOf(row),
      ...sizes.map((_, at) => markOf(row.sizes[at])),
      messagesOf(row),
    ]),
  )
  const legend = `${countOf(rows, 'holds')} of ${total} correct. S: safety violated. L: liveness violated. ?: undecided.`
  return [table, rows.flatMap(notesOf).join('\n'), legend].filter(Boolean).join('\n\n')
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
  { json, csv, counterexamples, ...settings }: Options,
): Promise<void> {
  const result = await runJob(
    installation,
    job,
    { ...settings, paths },
    {
      interruptible: true,
      describe: ({ done, total }) => ({ fraction: done / total, text: `${done} of ${total} files` }),
    },
  )
  const rows = result.rows.map(({ source: _source, ...row }) => ({
    ...row,
    error: row.problem && describeError(row.problem, 'en'),
  }))
  const negative = countOf(result.rows, 'holds') < result.total
  printResult({ ...result, rows }, { json, negative }, () => summarise(result))
  if (countOf(result.rows, 'error') > 0) process.exitCode = exitStatus.badInput
  if (csv) await writeWhole(csv, gradeCsv(result, 'en'))
  if (counterexamples) await writeCounterexamples(counterexamples, result.rows)
}
