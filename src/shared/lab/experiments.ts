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

const declared = import.meta.glob<ExperimentSettings>('../../experiments/*/settings.ts', {
  eager: true,
  import: 'default',
})
const views = import.meta.glob<ExperimentView>('../../experiments/*/view.ts', { eager: true, import: 'default' })

function experimentAt(path: string): Experiment {
  const [name] = path.split('/').slice(-2)
  const { schema } = declared[path]
  return {
    ...declared[path],
    name,
    target: 'url' in schema.shape ? 'url' : 'list',
    job: { name: `lab.${name}`, input: schema },
    settings: settingsOf(schema.shape).map((setting) =>
      setting.texts.startsWith('.') ? { ...setting, texts: `experiments.${name}${setting.texts}` } : setting,
    ),
    view: views[path.replace(/settings\.ts$/, 'view.ts')],
  }
}

/** In the order of the handout's questions. */
export const experiments = Object.keys(declared)
  .map(experimentAt)
  .sort((a, b) => a.question - b.question)
