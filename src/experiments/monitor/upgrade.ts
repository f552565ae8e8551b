import { sum } from '#main/lab/session/statistics.ts'
import { expectedOf } from '#main/lab/testbed-targets.ts'
import type { Run } from '#shared/lab/run.ts'
import type { MonitorData } from './settings.ts'

/** Release 0.1.0 kept no true latency. */
export default function upgrade({ truth, url, points }: MonitorData & Run): Partial<MonitorData> {
  if (!truth || points.length === 0) return {}
  const latencies = points.map(
    ({ seconds, count, responseSeconds }) =>
      count * expectedOf(truth, url, seconds - responseSeconds.mean, 0).latencySeconds,
  )
  return { trueFirstByteSeconds: sum(latencies) / sum(points.map(({ count }) => count)) }
}
