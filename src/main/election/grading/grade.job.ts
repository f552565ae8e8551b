import { availableParallelism } from 'node:os'
import { implementJob } from '#main/jobs/job.ts'
import { gradeFileJob, gradeJob, type GradeRow } from '#shared/election/verifier/grade.ts'
import { type Problem, toProblem } from '#shared/problem.ts'
import { runWatched } from '../guard.ts'
import { findHandIns } from '../hand-ins/find-hand-ins.ts'
import type { HandIn } from '../hand-ins/name-hand-ins.ts'

const maxThreads = 4
const rowsInProgress = 200

function failedRow({ file, label, group, source }: HandIn, problem: Problem): GradeRow {
  const verdicts = { safety: 'unknown', liveness: 'unknown', ends: null } as const
  const nothing = { name: null, sizes: [], counterexamples: [], growth: null, unended: null }
  return { file, label, group, source: source || null, ...verdicts, ...nothing, problem }
}

const ungradedRow = (handIn: HandIn): GradeRow =>
  failedRow(handIn, handIn.problem ?? { code: 'grade-cancelled', values: { path: handIn.label } })

const ranOutOfMemory = ({ sizes }: GradeRow): boolean => sizes.some(({ limit }) => limit?.kind === 'memory')

export default implementJob(gradeJob, async ({ paths, ...settings }, context) => {
  const start = context.now()
  const handIns = await findHandIns(paths)
  const total = handIns.length
  const rows = new Map<HandIn, GradeRow>()
  const report = (): void =>
    context.report(() => ({
      done: rows.size,
      total,
      rows: [...rows.values()].slice(-rowsInProgress).map((row) => ({ ...row, source: null, counterexamples: [] })),
    }))

  const grade = async (handIn: HandIn, megabytes: number): Promise<GradeRow> => {
    const { file, label, group, source = '', problem } = handIn
    if (problem) return failedRow(handIn, problem)
    const input = { ...settings, megabytes, algorithm: { name: label, source } }
    return runWatched(context, { spec: gradeFileJob, input, file: label }).then(
      (found) => ({ ...found, file, label, group }),
      (error) => failedRow(handIn, toProblem(error)),
    )
  }
  /** The threads divide one memory budget. Gives the files for which a share was too little. */
  const gradeOn = async (threads: number, files: HandIn[]): Promise<HandIn[]> => {
    const waiting = files.values()
    const cramped: HandIn[] = []
    const work = async (): Promise<void> => {
      for (const handIn of waiting) {
        const row = await grade(handIn, Math.floor(settings.megabytes / threads))
        if (context.isCancelled()) return
        if (threads > 1 && ranOutOfMemory(row)) cramped.push(handIn)
        else rows.set(handIn, row)
        report()
      }
    }
    await Promise.all(Array.from({ length: threads }, work))
    return cramped
  }

  report()
  const threads = Math.min(maxThreads, availableParallelism(), total, settings.megabytes)
  // Alone, a file has the whole budget, so that no verdict depends on the number of cores.
  const grading = gradeOn(threads, handIns).then((cramped) => gradeOn(1, cramped))
  // On Cancel, the rows that are done do not wait for a thread that is stuck.
  await Promise.race([grading, new Promise((resolve) => context.signal.addEventListener('abort', resolve))])
  return {
    rows: handIns.map((handIn) => rows.get(handIn) ?? ungradedRow(handIn)),
    total,
    maxSize: settings.maxSize,
    fifo: settings.fifo,
    seconds: context.now() - start,
  }
})
