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
import type { Kept } from './kept/kept-store.ts'

const areas = new Map<string, Area>(
  Object.entries({ cluster, crawler, editor, election, files, history, lab, settings, verifier }),
)
const areaOf = (name: string): Area | undefined => areas.get(name.split('.')[0])

async function load<Loaded>(
  name: string,
  loaders: Record<string, () => Promise<{ default: Loaded }>> = {},
): Promise<Loaded> {
  if (!Object.hasOwn(loaders, name)) throw new ProblemError('unknown-request', { name })
  return (await loaders[name]()).default
}

export const loadJob = (name: string): Promise<Job> => load(name, areaOf(name)?.jobs)
export const loadKept = (name: string): Promise<Kept> => load(name, areaOf(name)?.kept)

export async function loadCall(name: string): Promise<Call> {
  const call = (await areaOf(name)?.calls?.())?.default.find((candidate) => candidate.name === name)
  if (!call) throw new ProblemError('unknown-request', { name })
  return call
}
