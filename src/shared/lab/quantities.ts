import type { Language } from '../language.ts'

export { formatQuantity, type Quantity } from '../units.ts'
export type Words = Record<Language, string>
