import * as z from 'zod'
import { defineJob } from '../operations.ts'
import type { HostProfile } from './testbed-fields.ts'
import { type TestbedProfile, testbedProfile } from './testbed-profile.ts'

export interface TrueHost extends HostProfile {
  /** Name and port, as in a URL. */
  host: string
}

export function limitKindOf({
  maxConnections,
  maxPerSecond,
  banSeconds,
}: HostProfile): 'free' | 'connections' | 'rate' | 'ban' {
  if (maxConnections === null && maxPerSecond === null) return 'free'
  return banSeconds > 0 ? 'ban' : maxConnections === null ? 'rate' : 'connections'
}

/** What the farm really is, to show beside what was measured. */
export interface TestbedTruth extends Omit<TestbedProfile, 'hosts'> {
  hosts: TrueHost[]
  linkBitsPerSecond: number | null
  /** The origin of `driftAt`, in milliseconds since 1970. */
  startedAt: number
  /** Of the whole list. */
  totalBytes: number
  /** Without drift, no crawl of the list with 64 workers and 16 a host can be faster. */
  lowerBoundSeconds: number
}

export interface Testbed {
  /** Grouped by host. */
  urls: string[]
  galleryUrl: string
  /** What to trust, in PEM, where the farm is secure. */
  certificate?: string
  truth: TestbedTruth
}

/** Serves until it is cancelled. Its one progress report says where. */
export const testbedJob = defineJob<Testbed, { requests: number; refusals: number }>()(
  'lab.testbed',
  z.strictObject({
    profile: testbedProfile.prefault({}),
    /** Farms with the same key ask for the same ports, and others most likely for different ones. */
    portKey: z.string().max(4096).optional(),
    /** Serves HTTPS under the name `localhost`, so that a download has a look-up and a handshake too. */
    secure: z.boolean().default(false),
  }),
)

/** What multiplies a host's bandwidth, and divides its latency, at a time since the farm started. */
export function driftAt(
  { seed, drift }: Pick<TestbedProfile, 'seed' | 'drift'>,
  hostIndex: number,
  seconds: number,
): number {
  const phase = (seed % 1000) + hostIndex * 2.4
  return 1 + drift * (0.6 * Math.sin(seconds / 3.1 + phase) + 0.4 * Math.sin(seconds / 17 + 2 * phase))
}

/** What the testbed's profile gives for one download that has the link to itself: with drift, without jitter. */
export interface Expected {
  latencySeconds: number
  transferSeconds: number
}
