import type { Area } from '../area.ts'

export const verifier: Area = {
  jobs: {
    'verifier.verify': () => import('./verify.ts'),
    'verifier.check': () => import('./check.ts'),
    'verifier.grade': () => import('./grade.ts'),
    'verifier.grade-file': () => import('./grade-file.ts'),
    'verifier.watched': () => import('./watched.ts'),
  },
}
