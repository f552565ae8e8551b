import type { Area } from '../area.ts'

export const election: Area = {
  jobs: {
    'election.elect': () => import('./elect.ts'),
    'election.sweep': () => import('./sweep.ts'),
    'election.sweep-share': () => import('./sweep-share.ts'),
  },
}
