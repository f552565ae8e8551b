import type { JobSpec } from '../operations.ts'
import { type Setting, settingsOf } from '../settings/setting.ts'
import type { Run } from './run.ts'
import type { ExperimentSettings } from './settings.ts'
import type { ExperimentView } from './view.ts'

/** What both sides know of a folder of `src/experiments`. Its `run.ts` is found by the registry of jobs. */
export interface Experiment extends ExperimentSettings {
  /** The folder's. */
  name: string
  target: 'url' | 'list'
  job: JobSpec<ExperimentSettings['schema'], Run, Run>
  settings: Setting[]
  view: ExperimentView
}

export const folderOf = (path: string): string => path.split('/').slice(-2)[0]

/** From the default exports of a folder's `settings.ts` and `view.ts`. */
export function experimentOf(name: string, declared: ExperimentSettings, view: ExperimentView): Experiment {
  const { schema } = declared
  return {
    ...declared,
    name,
    target: 'url' in schema.shape ? 'url' : 'list',
    job: { name: `lab.${name}`, input: schema },
    settings: settingsOf(schema.shape).map((setting) =>
      setting.texts.startsWith('.') ? { ...setting, texts: `experiments.${name}${setting.texts}` } : setting,
    ),
    view,
  }
}

/** The order of the handout. */
export const byQuestion = (a: Experiment, b: Experiment): number => a.question - b.question
