import type { TaskResult } from '#main/download/pool/task.ts'
import { driftAt, type Expected, type Testbed, type TestbedTruth, type TrueHost } from '#shared/lab/testbed.ts'
import { imageBytes } from '#shared/lab/testbed-fields.ts'
import { ProblemError } from '#shared/problem.ts'
import { extremes } from './session/statistics.ts'
import { picturePath } from './testbed/pictures/scenes.ts'

/** The host that the user named, or else the one that scores highest. */
export function chooseHost(
  { truth: { hosts } }: Testbed,
  number: number | undefined,
  score: (host: TrueHost) => number,
): TrueHost {
  if (number === undefined) return extremes(hosts.toReversed(), score)[1]
  if (number > hosts.length) throw new ProblemError('testbed-no-such-host', { host: number, count: hosts.length })
  return hosts[number - 1]
}

const stepSeconds = 0.1

/** What the profile gives for the download of `url` that began this long after the testbed. */
export function expectedOf(truth: TestbedTruth, url: string, startSeconds: number, bytes: number): Expected {
  const hostIndex = truth.hosts.findIndex(({ host }) => host === new URL(url).host)
  const { latencyMs, megabitsPerSecond } = truth.hosts[hostIndex]
  const drift = (seconds: number): number => driftAt(truth, hostIndex, startSeconds + seconds)
  const latencySeconds = latencyMs / 1000 / drift(0)
  let transferSeconds = 0
  for (let bits = bytes * 8; bits > 0;) {
    const hostRate = megabitsPerSecond * 1e6 * drift(latencySeconds + transferSeconds)
    const rate = Math.min(hostRate, truth.linkBitsPerSecond ?? Infinity)
    transferSeconds += Math.min(stepSeconds, bits / rate)
    bits -= rate * stepSeconds
  }
  return { latencySeconds, transferSeconds }
}

/** The same for a download that has just ended, if it was on the testbed. */
export const expectedFor = (
  truth: TestbedTruth | undefined,
  { finalUrl, bytes, timings }: TaskResult,
): Expected | undefined =>
  truth && expectedOf(truth, finalUrl, (performance.timeOrigin + timings.secured - truth.startedAt) / 1000, bytes)

/** On such a host both the wait and the transfer are long enough to see. */
export const farAndFast = (host: TrueHost): number => host.latencyMs * host.megabitsPerSecond

/** An image that the host takes about this long to send, given at most this share of the link. */
export function imageLasting({ truth, certificate }: Testbed, host: TrueHost, seconds: number, linkShare = 1): string {
  const bitsPerSecond = Math.min(host.megabitsPerSecond * 1e6, (truth.linkBitsPerSecond ?? Infinity) * linkShare)
  const bytes = Math.min(imageBytes.most, Math.max(imageBytes.least, Math.round((bitsPerSecond * seconds) / 8)))
  return `${certificate ? 'https' : 'http'}://${host.host}${picturePath(1, bytes)}`
}

/** The first images of each host, one host after another, like the handout's list of servers. */
export function firstOfEachHost({ urls }: Testbed, count: number): string[] {
  const byHost = [...Map.groupBy(urls, (url) => url.split('/', 3)[2]).values()]
  return Array.from({ length: count }, (_, place) => byHost.flatMap((own) => own[place] ?? [])).flat()
}
