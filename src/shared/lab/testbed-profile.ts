import * as z from 'zod'
import type { KeptSpec } from '../kept.ts'
import { ProblemError } from '../problem.ts'
import { reject, validate } from '../validate.ts'
import { hostFields, type HostProfile, networkFields, type NetworkProfile } from './testbed-fields.ts'
import { presets } from './testbed-presets.ts'

export type TestbedProfile = NetworkProfile & { hosts: HostProfile[] }

/** The link that all hosts share, in Mbit/s. */
const linkSpeeds = { wifi: 50, wired: 1000, unlimited: null }

const defined = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>

/**
 * Whatever is left out comes from the preset and the seed, so `{}` is the default farm. The output is complete, and is
 * itself a valid input. `hosts`, where given, sets the number of hosts.
 */
export const testbedProfile = networkFields
  .extend({ hosts: z.array(hostFields.partial()).min(1).max(256).optional() })
  .transform(({ version, preset, seed, hosts, ...fields }, context): TestbedProfile => {
    const { drawHost, ...defaults } = presets[preset]
    const allHosts = (hosts ?? Array.from({ length: 32 }, () => ({}))).map((host, index) => {
      const drawn = drawHost(seed, index)
      const chosen: Partial<HostProfile> = defined(host)
      const full = { ...drawn, ...chosen }
      // A drawn value gives way to a chosen one that it contradicts.
      full.jitterMs = chosen.jitterMs ?? Math.min(drawn.jitterMs, full.latencyMs)
      full.largestBytes = chosen.largestBytes ?? Math.max(drawn.largestBytes, full.smallestBytes)
      if (full.jitterMs > full.latencyMs) reject(context, 'profile-jitter', { host: index + 1 }, 'hosts')
      if (full.smallestBytes > full.largestBytes) reject(context, 'profile-sizes', { host: index + 1 }, 'hosts')
      return full
    })
    return { version, preset, seed, ...defaults, ...defined(fields), hosts: allHosts }
  })

export type TestbedProfileInput = z.input<typeof testbedProfile>

/** The windows' profile, kept between starts. */
export const keptProfile: KeptSpec<TestbedProfile> = { name: 'lab.profile', schema: testbedProfile }

export function linkBitsPerSecond({ link }: Pick<TestbedProfile, 'link'>): number | null {
  const megabits = typeof link === 'number' ? link : linkSpeeds[link]
  return megabits && megabits * 1e6
}

/** The text of a profile file, with `overrides` in place of what it says. */
export function parseProfile(text: string, path: string, overrides: TestbedProfileInput = {}): TestbedProfile {
  let fields: unknown
  try {
    fields = JSON.parse(text)
  } catch (error) {
    throw new ProblemError('profile-damaged', { path, detail: (error as Error).message })
  }
  const isObject = typeof fields === 'object' && fields !== null && !Array.isArray(fields)
  return validate(testbedProfile, isObject ? { ...(fields as object), ...overrides } : fields)
}
