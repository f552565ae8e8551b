import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { scenarioExtension, writeScenario } from '../../../../shared/election/scenario-file.ts'
import { describeError, describeFindings } from '../../../../shared/verifier/findings.ts'
import { gradeCsv } from '../../../../shared/verifier/grade-csv.ts'
import type { GradeResult, GradeRow } from '../../../../shared/verifier/grade.ts'
import { writeWhole } from '../../../api/files/write-whole.ts'
import job from '../../../api/verifier/grade.ts'
import type { Installation } from '../../installation.ts'
import { exitStatus, formatTable, printResult } from '../../output.ts'
import { runJob } from '../../run-job.ts'

interface Options {
  json?: boolean
  csv?: string
  counterexamples?: string
}

const passes = ({ safety, liveness }: Pick<GradeRow, 'safety' | 'liveness'>): boolean =>
  safety === 'holds' && liveness === 'holds'

function markOf(size?: GradeRow['sizes'][number]): string {
  if (!size) return ''
  if (passes(size)) return 'ok'
  const broken = [size.safety === 'violated' && 'S', size.liveness === 'violated' && 'L']
  return broken.filter(Boolean).join('+') || '?'
}

function summarise({ rows, total, maxSize }: GradeResult): string {
  const sizes = Array.from({ length: maxSize - 1 }, (_, at) => `n=${at + 2}`)
  const table = formatTable(
    ['File', 'Safety', 'Liveness', ...sizes, 'Messages'],
    rows.map(({ file, safety, liveness, problem, growth, sizes: found }) => [
      file,
      ...(problem ? ['error', 'error'] : [safety, liveness]),
      ...sizes.map((_, at) => markOf(found[at])),
      growth?.ratio ? `×${growth.ratio.toFixed(2)} ${growth.reference}` : '',
    ]),
  )
  const notes = rows.flatMap((row) =>
    row.problem
      ? [describeError(row.problem, 'en')]
      : describeFindings(row, 'en').map((finding) => `${row.file}: ${finding}`),
  )
  const legend = `${rows.filter(passes).length} of ${total} correct. S: safety violated. L: liveness violated. ?: undecided.`
  return [table, notes.join('\n'), legend].filter(Boolean).join('\n\n')
}

async function writeCounterexamples(folder: string, rows: GradeRow[]): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (const [at, { file, counterexamples }] of rows.entries()) {
    // The row's number keeps apart names that differ only in the characters replaced.
    const stem = `${at + 1}-${file.replace(/[^\p{L}\p{N}]+/gu, '-').slice(-60)}`
    for (const { property, scenario } of counterexamples)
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
  const negative = rows.length < result.total || !rows.every(passes)
  printResult({ ...result, rows }, { json, negative }, () => summarise(result))
  if (rows.some(({ problem }) => problem)) process.exitCode = exitStatus.badInput
  if (csv) await writeWhole(csv, gradeCsv(result, 'en'))
  if (counterexamples) await writeCounterexamples(counterexamples, result.rows)
}
