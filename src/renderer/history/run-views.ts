import type { RunView } from './run-view.ts'

const views = Object.values(
  import.meta.glob<RunView | RunView[]>('../**/*.run-view.ts', { eager: true, import: 'default' }),
).flat()

export const viewOf = (job: string): RunView | undefined => views.find((view) => view.job.name === job)
