import type { Area } from '../area.ts'

export const crawler: Area = {}
