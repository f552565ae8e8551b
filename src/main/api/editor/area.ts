import type { Area } from '../area.ts'

export const editor: Area = { calls: () => import('./calls.ts') }
