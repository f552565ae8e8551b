import type { Area } from '../area.ts'

export const cluster: Area = { jobs: { 'cluster.worker': () => import('./worker.ts') } }
