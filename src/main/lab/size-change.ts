import type { Finding } from '#shared/lab/findings.ts'

/** Rates of files that differ in size are not comparable, since the wait weighs more on the smaller. */
export const sizeChange = (smallest: number, largest: number): Finding | undefined =>
  largest > 1.05 * smallest ? { code: 'size-varies', values: { smallest, largest } } : undefined
