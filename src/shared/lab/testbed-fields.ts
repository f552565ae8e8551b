import * as z from 'zod'
import { settingsUnder } from '../settings/setting.ts'
import { reject } from '../validate.ts'

export const presetNames = ['campus', 'wifi', 'steady', 'mixed'] as const
export type PresetName = (typeof presetNames)[number]
export const linkNames = ['wifi', 'wired', 'unlimited'] as const
export const imageBytes = { least: 20_000, most: 40_000_000 }
export const maxDrift = 0.9
export const profileVersion = 1

const setting = settingsUnder('testbed.fields')
const delay = z.number().min(0).max(30_000)
const cap = z.int().min(1).max(100_000).nullable()
const size = z.int().min(imageBytes.least).max(imageBytes.most)
export const linkSpeed = setting(z.number().min(0.1).max(100_000), { kind: 'megabits' })

export const hostFields = z.strictObject({
  /** From a request to its first byte, on average. */
  latencyMs: setting(delay, { kind: 'milliseconds' }),
  /** Each latency is drawn evenly within this distance of the average. */
  jitterMs: setting(delay, { kind: 'milliseconds' }),
  /** For each connection. */
  megabitsPerSecond: setting(z.number().min(0.01).max(100_000), { kind: 'megabits' }),
  /** Downloads served at once; the rest are refused. */
  maxConnections: setting(cap, { kind: 'count' }),
  /** Requests accepted in any one second. */
  maxPerSecond: setting(cap, { kind: 'count' }),
  refusal: setting(z.enum(['429', '503', 'reset']), { kind: 'one-of' }),
  /** How long everything is refused once a client has kept on past a cap. 0 for never. */
  banSeconds: setting(z.number().min(0).max(3600), { kind: 'seconds' }),
  smallestBytes: setting(size, { kind: 'kilobytes' }),
  largestBytes: setting(size, { kind: 'kilobytes' }),
})

/** What all hosts have in common. The preset gives those that are left out. */
export const networkFields = z.strictObject({
  version: z
    .int()
    .min(1)
    .superRefine((version, context) => {
      if (version > profileVersion) reject(context, 'profile-newer', { version: String(version) })
    })
    .default(profileVersion),
  preset: setting(z.enum(presetNames).default('campus'), { kind: 'one-of', help: 'the testbed’s preset' }),
  link: setting(z.union([z.enum(linkNames), linkSpeed]).optional(), {
    kind: 'own',
    flag: '--link <speed>',
    help: `the testbed’s shared link: ${linkNames.join(', ')}, or Mbit/s`,
  }),
  seed: setting(z.int().min(0).default(1), {
    kind: 'number',
    help: 'the seed that the testbed’s hosts are drawn from',
  }),
  /** The fraction by which each host's speed wanders over time. */
  drift: setting(z.number().min(0).max(maxDrift).optional(), { kind: 'chance' }),
  /** The length of the list, spread evenly over the hosts. */
  images: setting(z.int().min(1).max(200_000).optional(), { kind: 'count' }),
  /** `skewed`: each host has one image of its largest size, and mostly small ones. */
  sizes: setting(z.enum(['skewed', 'uniform']).optional(), { kind: 'one-of' }),
})

export type HostProfile = z.output<typeof hostFields>
export type NetworkProfile = Required<z.output<typeof networkFields>>
