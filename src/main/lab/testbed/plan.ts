import type { Testbed } from '#shared/lab/testbed.ts'
import type { HostProfile } from '#shared/lab/testbed-fields.ts'
import { linkBitsPerSecond, type TestbedProfile } from '#shared/lab/testbed-profile.ts'
import { Random } from '#shared/random.ts'
import { sum } from '../session/statistics.ts'
import { picturePath } from './pictures/scenes.ts'

const bound = { workers: 64, perHost: 16 }

function drawSizes({ seed, images, sizes, hosts }: TestbedProfile, index: number): number[] {
  const { smallestBytes: least, largestBytes: most } = hosts[index]
  const random = new Random(seed, 1000 + index)
  return Array.from({ length: Math.ceil((images - index) / hosts.length) }, (_, place) => {
    if (sizes === 'uniform') return Math.round(random.between(least, most))
    return place === 0 ? most : Math.round(least * (most / least) ** (random.next() ** 3))
  })
}

/** How long a host takes over one download when nothing else is in its way. */
export function serviceSeconds({ latencyMs, megabitsPerSecond }: HostProfile, bytes: number): number {
  return latencyMs / 1000 + (bytes * 8) / (megabitsPerSecond * 1e6)
}

/** The list and true values of a farm whose hosts have these names. */
export function planTestbed(profile: TestbedProfile, names: string[], startedAt: number, scheme: string): Testbed {
  const hosts = profile.hosts.map((host, index) => ({ host: names[index], ...host }))
  const sizes = hosts.map((_, index) => drawSizes(profile, index))
  const times = hosts.map((host, index) => sizes[index].map((bytes) => serviceSeconds(host, bytes)))
  const totalBytes = sum(sizes.flat())
  const link = linkBitsPerSecond(profile)
  const lowerBoundSeconds = Math.max(
    sum(times.flat()) / bound.workers,
    ...hosts.map((host, index) => sum(times[index]) / Math.min(bound.perHost, host.maxConnections ?? Infinity)),
    times.flat().reduce((longest, seconds) => Math.max(longest, seconds), 0),
    link ? (totalBytes * 8) / link : 0,
  )
  let picture = 0
  return {
    urls: hosts.flatMap(({ host }, index) =>
      sizes[index].map((bytes) => `${scheme}://${host}${picturePath(++picture, bytes)}`),
    ),
    galleryUrl: `${scheme}://${names[0]}/`,
    truth: { ...profile, hosts, linkBitsPerSecond: link, startedAt, totalBytes, lowerBoundSeconds },
  }
}
