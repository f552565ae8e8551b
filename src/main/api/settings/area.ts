import type { Area } from '../area.ts'

export const settings: Area = { calls: () => import('./calls.ts') }
