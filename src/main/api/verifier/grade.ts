import { availableParallelism } from 'node:os'
import { type Problem, toProblem } from '../../../shared/problem.ts'
import { gradeFileJob, gradeJob, type GradeRow } from '../../../shared/verifier/grade.ts'
import { implementJob } from '../jobs/job.ts'
import { runWatched } from './guard.ts'
import { findHandIns, type HandIn } from './hand-ins/find-hand-ins.ts'

/** Each thread may use the whole memory budget. */
const maxThreads = 4
const rowsInProgress = 200

function failedRow({ file, source }: HandIn, problem: Problem): GradeRow {
  const verdicts = { safety: 'unknown', liveness: 'unknown' } as const
  return {
    file,
    source: source || null,
    name: null,
    ...verdicts,
    sizes: [],
    counterexamples: [],
    growth: null,
    problem,
  }
}

export default implementJob(gradeJob, async ({ paths, ...settings }, context) => {
  const start = performance.now()
  const handIns = await findHandIns(paths)
  const total = handIns.length
  const rows = new Map<HandIn, GradeRow>()
  const report = (): void =>
    context.report(() => ({
      done: rows.size,
      total,
      rows: [...rows.values()].slice(-rowsInProgress).map((row) => ({ ...row, source: null, counterexamples: [] })),
    }))

  const grade = async (handIn: HandIn): Promise<GradeRow> => {
    const { file, source, problem } = handIn
    if (problem) return failedRow(handIn, problem)
    const input = { ...settings, algorithm: { name: file, source } }
    return runWatched(context, { spec: gradeFileJob, input, file }).catch((error) =>
      failedRow(handIn, toProblem(error)),
    )
  }
  const waiting = handIns.values()
  const work = async (): Promise<void> => {
    for (const handIn of waiting) {
      const row = await grade(handIn)
      if (context.isCancelled()) return
      rows.set(handIn, row)
      report()
    }
  }

  report()
  const workers = Promise.all(Array.from({ length: Math.min(maxThreads, availableParallelism()) }, work))
  // On Cancel, the rows that are done do not wait for a thread that is stuck.
  await Promise.race([workers, new Promise((resolve) => context.signal.addEventListener('abort', resolve))])
  return {
    rows: handIns.flatMap((handIn) => rows.get(handIn) ?? []),
    total,
    maxSize: settings.maxSize,
    fifo: settings.fifo,
    seconds: (performance.now() - start) / 1000,
  }
})
