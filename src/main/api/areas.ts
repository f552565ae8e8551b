import { ProblemError } from '../../shared/problem.ts'
import type { Area } from './area.ts'
import type { Call } from './call.ts'
import { cluster } from './cluster/area.ts'
import { crawler } from './crawler/area.ts'
import { editor } from './editor/area.ts'
import { election } from './election/area.ts'
import { files } from './files/area.ts'
import { history } from './history/area.ts'
import { lab } from './lab/area.ts'
import { settings } from './settings/area.ts'
import { verifier } from './verifier/area.ts'
import type { Job } from './jobs/job.ts'

const areas = new Map<string, Area>(
  Object.entries({ cluster, crawler, editor, election, files, history, lab, settings, verifier }),
)
const areaOf = (name: string): Area | undefined => areas.get(name.split('.')[0])

export async function loadJob(name: string): Promise<Job> {
  const load = Object.entries(areaOf(name)?.jobs ?? {}).find(([jobName]) => jobName === name)?.[1]
  if (!load) throw new ProblemError('unknown-request', { name })
  return (await load()).default
}

export async function loadCall(name: string): Promise<Call> {
  const call = (await areaOf(name)?.calls?.())?.default.find((candidate) => candidate.name === name)
  if (!call) throw new ProblemError('unknown-request', { name })
  return call
}
