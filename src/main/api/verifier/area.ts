import type { Area } from '../area.ts'

export const verifier: Area = {
  jobs: {
    'verifier.watched': () => import('./watched.ts'),
  },
}
