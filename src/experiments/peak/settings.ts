import * as z from 'zod'
import type { FindingIn } from '#shared/lab/run.ts'
import { type ExperimentSettings, setting, urlFields } from '#shared/lab/settings.ts'
import type texts from './texts.en.json'

/** All at once; evenly over `rampSeconds`; or over that time with a delay that keeps shrinking. */
export const strategies = ['burst', 'slow', 'incremental'] as const
export type Strategy = (typeof strategies)[number]

/** `rejected` is an error status, `refused` a connection not accepted, `local` this machine's own limit. */
export const errorCauses = ['rejected', 'refused', 'reset', 'timeout', 'local', 'other'] as const
export type ErrorCause = (typeof errorCauses)[number]

/** `spared` is a host other than this machine, which is asked nothing more once it refuses. `behind` is a late ramp. */
export type Doubt =
  'nothing-served' | 'cancelled' | 'spared' | 'outage' | 'this-machine' | 'broken-downloads' | 'behind' | 'unclear'

/** Counts of real sockets. All but `active` and the rate are totals since the start. */
export interface PeakCounts {
  opened: number
  closed: number
  active: number
  maxOpen: number
  errors: number
  errorsByCause: Record<ErrorCause, number>
  /** Opened in the last `windowSeconds`, for each second. */
  connectionsPerSecond: number
}

export interface PeakData extends PeakCounts {
  url: string
  /** The requests that the server agreed to serve. */
  accepted: number
  /** The requests of the inquiry that follows refusals. They are in no other count. */
  probes: number
  points: (PeakCounts & { seconds: number })[]
  /** Which kind of limit was proved, if any was met. Absent during the ramp, and from runs stored without it. */
  verdict?: 'inquiring' | 'connections' | 'rate' | 'none' | 'unknown'
  /** Why the verdict is `unknown`. */
  doubt?: Doubt
  /** The most connections that the server serves at once. Null unless that is proved. */
  limit: number | null
  /** The connections that it takes in a second, in the long run. Absent unless that is proved. */
  rateLimit?: number
  /** Where no limit was met: the most that the server surely served at once, and took within a second. */
  reached?: { connections: number; perSecond: number }
  /** It refused nothing, and left waiting what it had no room for. */
  queues?: true
  /** The point of first refusal. `serving` is what was surely served then, which need not be a limit. */
  firstRefusal?: { seconds: number; connectionsPerSecond: number; serving?: number }
  /** From when everything was refused, even with no load. `untilSeconds` is absent if its end was not seen. */
  ban?: { fromSeconds: number; untilSeconds?: number }
}

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  connections: setting(z.int().min(1).max(20_000).default(2048), { kind: 'count', help: 'how many to open' }),
  strategy: setting(z.enum(strategies).default('burst'), { kind: 'one-of', help: 'the ramp' }),
  rampSeconds: setting(z.number().positive().max(3600).default(8), {
    kind: 'seconds',
    help: 'the length of a slow or incremental ramp',
    when: ({ strategy }) => strategy !== 'burst',
  }),
  windowSeconds: setting(z.number().min(0.1).max(60).default(1), {
    kind: 'seconds',
    help: 'the window of the connection rate',
    section: 'advanced',
  }),
  holdSeconds: setting(z.number().positive().max(3600).default(20), {
    kind: 'seconds',
    help: 'how long downloads may go on after the ramp',
    section: 'advanced',
  }),
  ...urlFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 6,
  about: 'open ever more connections to one server, to find where it refuses',
  schema,
  expects: ['refused', 'failed'],
  needsOperator: true,
} satisfies ExperimentSettings
