import type { Policy } from './simulation.ts'

export function connectionCap(limit: number): Policy {
  let active = 0
  return { enter: () => (active < limit ? (active++, 0) : undefined), leave: () => void active-- }
}

/** nginx's `limit_req`, with its clock in whole milliseconds. */
export function leakyBucket(perSecond: number, burst: number, isDelayed = false): Policy {
  let [excess, last] = [0, -Infinity]
  return {
    enter(now) {
      const time = Math.floor(now * 1000) / 1000
      const next = Math.max(0, excess - perSecond * (time - last) + 1)
      if (next > burst + 1e-9) return undefined
      ;[excess, last] = [next, time]
      return isDelayed ? excess / perSecond : 0
    },
  }
}

/** So many requests in each period of the server's own clock. */
export function fixedWindow(count: number, seconds: number): Policy {
  let [period, used] = [0, 0]
  return {
    enter(now) {
      const current = Math.floor(now / seconds + 0.37)
      if (current !== period) [period, used] = [current, 0]
      return used++ < count ? 0 : undefined
    },
  }
}

/** Refuses everything for a while once `policy` has refused so many within a second. */
export function withBan(policy: Policy, seconds: number, refusals: number): Policy {
  const refusedAt: number[] = []
  let until = 0
  return {
    ...policy,
    enter(now) {
      if (now < until) return undefined
      const wait = policy.enter(now)
      if (wait === undefined && refusedAt.push(now) >= refusals && now - refusedAt.at(-refusals)! < 1)
        until = now + seconds
      return wait
    },
  }
}
