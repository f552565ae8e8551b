import type { Area } from '../area.ts'

export const election: Area = {
  jobs: {
    'election.elect': () => import('./elect.ts'),
  },
}
