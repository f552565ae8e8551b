import { driftAt, type TestbedTruth } from './testbed.ts'

/** What the testbed's profile gives for one download that has the link to itself: with drift, without jitter. */
export interface Expected {
  latencySeconds: number
  transferSeconds: number
}

const stepSeconds = 0.1

/** `startSeconds` counts from the start of the testbed. */
export function expectedAt(truth: TestbedTruth, hostIndex: number, startSeconds: number, bytes: number): Expected {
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
