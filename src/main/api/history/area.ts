import type { Area } from '../area.ts'

export const history: Area = {
  jobs: { 'history.typeset': () => import('./report/typeset.ts') },
  calls: () => import('./calls.ts'),
  kept: { 'history.reports': () => import('./reports.ts') },
}
