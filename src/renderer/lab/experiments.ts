import { byQuestion, experimentOf, folderOf } from '#shared/lab/experiment.ts'
import type { ExperimentSettings } from '#shared/lab/settings.ts'
import type { ExperimentView } from '#shared/lab/view.ts'

const declared = import.meta.glob<ExperimentSettings>('../../experiments/*/settings.ts', {
  eager: true,
  import: 'default',
})
const views = import.meta.glob<ExperimentView>('../../experiments/*/view.ts', { eager: true, import: 'default' })

export const experiments = Object.keys(declared)
  .map((path) => experimentOf(folderOf(path), declared[path], views[path.replace(/settings\.ts$/, 'view.ts')]))
  .sort(byQuestion)
