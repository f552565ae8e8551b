import * as z from 'zod'
import { ProblemError } from '../problem.ts'
import { reject, validate } from '../validate.ts'
import { presetNames, presets } from './testbed-presets.ts'

/** The link that all hosts share, in Mbit/s. */
export const linkSpeeds = { wifi: 50, wired: 1000, unlimited: null } as const
export const linkNames = ['wifi', 'wired', 'unlimited'] as const
export const refusalStyles = ['429', '503', 'reset'] as const
export const imageBytes = { least: 20_000, most: 40_000_000 }
export const profileVersion = 1

const size = z.int().min(imageBytes.least).max(imageBytes.most)

const hostFields = z.strictObject({
  /** From a request to its first byte, on average. */
  latencyMs: z.number().min(0).max(30_000),
  /** Each latency is drawn evenly within this distance of the average. */
  jitterMs: z.number().min(0).max(30_000),
  /** For each connection. */
  megabitsPerSecond: z.number().min(0.01).max(100_000),
  /** Downloads served at once; the rest are refused. */
  maxConnections: z.int().min(1).max(100_000).nullable(),
  /** Requests accepted in any one second. */
  maxPerSecond: z.int().min(1).max(100_000).nullable(),
  refusal: z.enum(refusalStyles),
  /** How long everything is refused once a client has kept on past a cap. 0 for never. */
  banSeconds: z.number().min(0).max(3600),
  smallestBytes: size,
  largestBytes: size,
})

const profileFields = z.strictObject({
  version: z
    .int()
    .min(1)
    .superRefine((version, context) => {
      if (version > profileVersion) reject(context, 'profile-newer', { version: String(version) })
    }),
  preset: z.enum(presetNames),
  seed: z.int().min(0),
  /** A name, or a speed in Mbit/s. */
  link: z.union([z.enum(linkNames), z.number().min(0.1).max(100_000)]),
  /** The fraction by which each host's speed wanders over time. */
  drift: z.number().min(0).max(0.9),
  /** The length of the list, spread evenly over the hosts. */
  images: z.int().min(1).max(200_000),
  /** `skewed`: each host has one image of its largest size, and mostly small ones. */
  sizes: z.enum(['skewed', 'uniform']),
})

export type HostProfile = z.output<typeof hostFields>
export type TestbedProfile = z.output<typeof profileFields> & { hosts: HostProfile[] }

const defined = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>

/**
 * Whatever is left out comes from the preset and the seed, so `{}` is the default farm. The output is complete, and is
 * itself a valid input. `hosts`, where given, sets the number of hosts.
 */
export const testbedProfile = profileFields
  .extend({ hosts: z.array(hostFields.partial()).min(1).max(256) })
  .partial()
  .transform(({ hosts, ...fields }, context): TestbedProfile => {
    const { preset = 'campus', seed = 1, version = profileVersion } = fields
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
