import type { Area } from '../area.ts'

export const lab: Area = {
  jobs: {
    'lab.testbed': () => import('./testbed.ts'),
    'lab.trace': () => import('./experiments/trace.ts'),
    'lab.monitor': () => import('./experiments/monitor.ts'),
    'lab.survey': () => import('./experiments/survey.ts'),
    'lab.parallel': () => import('./experiments/parallel.ts'),
    'lab.sweep': () => import('./experiments/sweep.ts'),
    'lab.peak': () => import('./experiments/peak.ts'),
    'lab.schedule': () => import('./experiments/schedule.ts'),
  },
  kept: { 'lab.profile': () => import('./kept-profile.ts') },
}
