import { mean, rateOf, sum } from '#main/lab/session/statistics.ts'
import type { Expected } from '#shared/lab/expected.ts'
import type { ServerRow } from './settings.ts'

export type TrueFigures = Pick<ServerRow, 'trueFirstByteSeconds' | 'trueBitsPerSecond'>

/** What the testbed's profile gives for one server's downloads, of `bytes` in all. */
export function trueFiguresOf(expected: Expected[], bytes: number, isAlone: boolean): TrueFigures {
  if (expected.length === 0) return {}
  const trueSeconds = sum(expected.map((one) => one.latencySeconds + one.transferSeconds))
  const trueFirstByteSeconds = mean(expected.map((one) => one.latencySeconds))
  // The profile does not say what share of the link a download got beside others.
  return { trueFirstByteSeconds, trueBitsPerSecond: isAlone ? rateOf(bytes, trueSeconds) : undefined }
}
