import type { Area } from '../area.ts'

export const lab: Area = {
  jobs: {
    'lab.testbed': () => import('./testbed.ts'),
  },
}
