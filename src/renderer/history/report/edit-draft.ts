import { choiceIn, type Draft, maxReportRuns, type RunChoice } from '#shared/history/draft.ts'
import { ProblemError } from '#shared/problem.ts'

/** Adds those that are not there yet, at the end unless `place` is given. */
export function addRuns(draft: Draft, ids: number[], place = draft.runIds.length): void {
  const runIds = draft.runIds.toSpliced(place, 0, ...ids.filter((id) => !draft.runIds.includes(id)))
  if (runIds.length > maxReportRuns) throw new ProblemError('report-full', { limit: maxReportRuns })
  draft.runIds = runIds
}

/** What was written about the run stays in the draft, for when it comes back. */
export function takeOutRun(draft: Draft, id: number): void {
  draft.runIds = draft.runIds.filter((other) => other !== id)
}

export function moveRun(draft: Draft, id: number, by: -1 | 1): void {
  const place = draft.runIds.indexOf(id)
  draft.runIds = draft.runIds.toSpliced(place, 1).toSpliced(place + by, 0, id)
}

export function choose(draft: Draft, id: number, change: Partial<RunChoice>): void {
  draft[`run-${id}`] = { ...choiceIn(draft, id), ...change }
}
