import type { Kept } from '#main/storage/kept-store.ts'
import { ProblemError } from '#shared/problem.ts'
import type { Call } from './call.ts'
import type { Job } from './job.ts'

/** Each is loaded when first used, to keep start-up short. */
type Loaders<Loaded> = Record<string, () => Promise<{ default: Loaded }>>

const experiments = Object.entries(import.meta.glob('../../experiments/*/run.ts'))

// A job's progress and result types are checked by `implementJob`, against its spec.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
const jobs: Loaders<Job<any>> = {
  'election.elect': () => import('#main/election/simulator/elect.job.ts'),
  'election.sweep': () => import('#main/election/sweep/sweep.job.ts'),
  'election.sweep-share': () => import('#main/election/sweep/sweep-share.job.ts'),
  'verifier.verify': () => import('#main/election/verifier/verify.job.ts'),
  'verifier.check': () => import('#main/election/verifier/check.job.ts'),
  'verifier.grade': () => import('#main/election/grading/grade.job.ts'),
  'verifier.grade-file': () => import('#main/election/grading/grade-file.job.ts'),
  'crawler.crawl': () => import('#main/crawler/crawl.job.ts'),
  'crawler.export': () => import('#main/crawler/export.job.ts'),
  'cluster.worker': () => import('#main/crawler/cluster/worker/worker.job.ts'),
  'history.typeset': () => import('#main/history/report/typeset.job.ts'),
  'lab.testbed': () => import('#main/lab/testbed/testbed.job.ts'),
  ...Object.fromEntries(experiments.map(([path, load]) => [`lab.${path.split('/').at(-2)}`, load])),
}

/** By the first word of their names. */
const calls: Loaders<Call[]> = {
  crawler: () => import('#main/crawler/calls.ts'),
  editor: () => import('#main/election/editor/calls.ts'),
  files: () => import('#main/host/file-calls.ts'),
  history: () => import('#main/history/calls.ts'),
}

const kept: Loaders<Kept> = {
  'editor.drafts': () => import('#main/election/editor/drafts.ts'),
  'history.reports': () => import('#main/history/reports.ts'),
  'lab.profile': () => import('#main/lab/testbed/kept-profile.ts'),
  'settings.forms': () => import('#main/host/forms.ts'),
  'settings.settings': () => import('#main/host/settings-store.ts'),
}

async function load<Loaded>(loaders: Loaders<Loaded>, name: string, key = name): Promise<Loaded> {
  if (!Object.hasOwn(loaders, key)) throw new ProblemError('unknown-request', { name })
  return (await loaders[key]()).default
}

export const loadJob = (name: string): Promise<Job> => load(jobs, name)
export const loadKept = (name: string): Promise<Kept> => load(kept, name)

export async function loadCall(name: string): Promise<Call> {
  const call = (await load(calls, name, name.split('.')[0])).find((candidate) => candidate.name === name)
  if (!call) throw new ProblemError('unknown-request', { name })
  return call
}
