import { Random } from '../random.ts'
import type { HostProfile, NetworkProfile, PresetName } from './testbed-fields.ts'

interface Preset extends Pick<NetworkProfile, 'link' | 'drift' | 'images' | 'sizes'> {
  drawHost(seed: number, index: number): HostProfile
}

const unlimited = { maxConnections: null, maxPerSecond: null, refusal: '429', banSeconds: 0 } as const
const spread = (random: Random, low: number, high: number): number => Math.round(low * (high / low) ** random.next())

/** Each kind of limit has fixed places, so that every seed has them all. */
function campusLimits(random: Random, index: number): Partial<HostProfile> {
  const maxConnections = 700 + 10 * random.below(81)
  const maxPerSecond = 100 + 10 * random.below(21)
  const byPlace: Record<number, Partial<HostProfile>> = {
    1: { maxConnections, refusal: '503' },
    5: { maxPerSecond },
    9: { maxConnections, refusal: 'reset' },
    11: { maxConnections: 4 },
    17: { maxConnections, refusal: '503', banSeconds: 8 },
    21: { maxPerSecond, banSeconds: 8 },
    25: { maxConnections, refusal: '503' },
    27: { maxConnections: 3 },
  }
  return byPlace[index % 32] ?? {}
}

function campusHost(seed: number, index: number): HostProfile {
  const random = new Random(seed, index)
  // The first host is near and fast, so that its gallery and its 40 MB image do not hold up a crawl.
  const latencyMs = index === 0 ? 20 : spread(random, 10, 300)
  const megabitsPerSecond = index === 0 ? 240 : spread(random, 6, 120)
  return {
    latencyMs,
    jitterMs: Math.round(latencyMs * random.between(0.1, 0.5)),
    megabitsPerSecond,
    ...unlimited,
    ...campusLimits(random, index),
    smallestBytes: 20_000,
    largestBytes: index === 0 ? 40_000_000 : 1000 * spread(random, 6 * megabitsPerSecond, 75 * megabitsPerSecond),
  }
}

function mixedHost(seed: number, index: number): HostProfile {
  const random = new Random(seed, index)
  return {
    latencyMs: spread(random, 10, 400),
    jitterMs: 0,
    megabitsPerSecond: spread(random, 2, 50),
    ...unlimited,
    maxConnections: 2 + random.below(15),
    smallestBytes: 20_000,
    largestBytes: 200_000,
  }
}

export const presets: Record<PresetName, Preset> = {
  campus: { link: 'wired', drift: 0.25, images: 480, sizes: 'skewed', drawHost: campusHost },
  wifi: {
    link: 'wifi',
    drift: 0.4,
    images: 192,
    sizes: 'skewed',
    drawHost(seed, index) {
      const host = campusHost(seed, index)
      return { ...host, largestBytes: Math.min(host.largestBytes, 600_000) }
    },
  },
  /** Nothing varies and nothing is refused: for checking a measurement against its true value. */
  steady: {
    link: 'wired',
    drift: 0,
    images: 480,
    sizes: 'skewed',
    drawHost: (seed, index) => ({ ...campusHost(seed, index), ...unlimited, jitterMs: 0 }),
  },
  /** What real lists look like: small files on unequal hosts that each take only a few requests at once. */
  mixed: { link: 'unlimited', drift: 0, images: 2000, sizes: 'uniform', drawHost: mixedHost },
}
