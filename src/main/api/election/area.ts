import type { Area } from '../area.ts'

export const election: Area = {}
