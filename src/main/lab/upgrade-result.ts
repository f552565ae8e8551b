import { folderOf } from '#shared/lab/experiment.ts'
import type { Run } from '#shared/lab/run.ts'

/** The default export of an experiment's `upgrade.ts`: the fields that a result of release 0.1.0 lacks or has wrong. */
type Upgrade = (run: Run, input: unknown) => Partial<Run>

const upgrades = import.meta.glob<Upgrade>('../../experiments/*/upgrade.ts', { eager: true, import: 'default' })

/** Gives a lab result of release 0.1.0, known by its lack of `errorPageBytes`, today's shape. Any other is left alone. */
export function upgradeResult(job: string, input: unknown, result: unknown): unknown {
  const run = result as Run
  const [, upgrade] = Object.entries(upgrades).find(([path]) => `lab.${folderOf(path)}` === job) ?? []
  return upgrade && run.errorPageBytes === undefined ? { ...run, ...upgrade(run, input) } : result
}
