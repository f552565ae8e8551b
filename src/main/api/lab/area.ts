import type { Area } from '../area.ts'

export const lab: Area = {}
