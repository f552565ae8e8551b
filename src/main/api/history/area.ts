import type { Area } from '../area.ts'

export const history: Area = {}
