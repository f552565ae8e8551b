import type { Area } from '../area.ts'

export const verifier: Area = {}
