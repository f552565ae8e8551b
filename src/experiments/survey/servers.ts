import { mean, rateOf, sum } from '#main/lab/session/statistics.ts'
import type { Expected } from '#shared/lab/testbed.ts'
import type { ServerRow } from './settings.ts'

type TrueFigures = Pick<ServerRow, 'trueFirstByteSeconds' | 'trueBitsPerSecond'>

/** The request that brought a file, without the redirects that led to it. */
export interface Delivery extends Omit<ServerRow, 'downloads' | 'bitsPerSecond' | keyof TrueFigures> {
  expected?: Expected
}

/** What the testbed's profile gives for one server's downloads, of `bytes` in all. */
export function trueFiguresOf(expected: Expected[], bytes: number, isAlone: boolean): TrueFigures {
  if (expected.length === 0) return {}
  const trueSeconds = sum(expected.map((one) => one.latencySeconds + one.transferSeconds))
  const trueFirstByteSeconds = mean(expected.map((one) => one.latencySeconds))
  // The profile does not say what share of the link a download got beside others.
  return { trueFirstByteSeconds, trueBitsPerSecond: isAlone ? rateOf(bytes, trueSeconds) : undefined }
}

export function serverOf(host: string, own: Delivery[], isAlone: boolean): ServerRow {
  const bytes = sum(own.map((delivery) => delivery.bytes))
  const seconds = mean(own.map((delivery) => delivery.seconds))
  const firstByteSeconds = mean(own.map((delivery) => delivery.firstByteSeconds))
  const downloads = own.length
  const row = { host, downloads, bytes, seconds, firstByteSeconds, bitsPerSecond: rateOf(bytes, seconds * downloads) }
  const expected = own.flatMap((delivery) => delivery.expected ?? [])
  return { ...row, ...trueFiguresOf(expected, bytes, isAlone) }
}
