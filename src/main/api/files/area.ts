import type { Area } from '../area.ts'

export const files: Area = { calls: () => import('./calls.ts') }
