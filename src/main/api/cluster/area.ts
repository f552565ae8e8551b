import type { Area } from '../area.ts'

export const cluster: Area = {}
