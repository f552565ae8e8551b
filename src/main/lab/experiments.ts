import { byQuestion, type Experiment, experimentOf, folderOf } from '#shared/lab/experiment.ts'
import type { ExperimentSettings } from '#shared/lab/settings.ts'
import type { ExperimentView } from '#shared/lab/view.ts'

const declared = import.meta.glob<ExperimentSettings>('../../experiments/*/settings.ts', { import: 'default' })
const views = import.meta.glob<ExperimentView>('../../experiments/*/view.ts', { import: 'default' })

async function load(path: string): Promise<Experiment> {
  return experimentOf(folderOf(path), await declared[path](), await views[path.replace(/settings\.ts$/, 'view.ts')]())
}

/** The experiment of that name, or else all of them. A command starts sooner for not loading the others. */
export async function loadExperiments(name?: string): Promise<Experiment[]> {
  const all = Object.keys(declared)
  const named = all.filter((path) => folderOf(path) === name)
  return (await Promise.all((named.length > 0 ? named : all).map(load))).sort(byQuestion)
}
