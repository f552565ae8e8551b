import { implementJob } from '#main/jobs/job.ts'
import { conductOnList } from '#main/lab/conduct.ts'
import { imageLasting } from '#main/lab/testbed-targets.ts'
import type { Testbed } from '#shared/lab/testbed.ts'
import { sweep } from './measure.ts'
import { sweepJob } from './settings.ts'

/** Leaves out, where it can, the hosts that would refuse: the knee to find is the link's. */
function sweepList(testbed: Testbed): string[] {
  const { truth } = testbed
  const roomy = truth.hosts.filter((host) => (host.maxConnections ?? Infinity) > 32 && !host.maxPerSecond)
  const hosts = (roomy.length > 0 ? roomy : truth.hosts).toSorted((a, b) => a.megabitsPerSecond - b.megabitsPerSecond)
  // Slow and fast hosts take turns, so that the few which a small step has time for are a fair sample.
  return hosts.map((_, turn) =>
    imageLasting(testbed, hosts[turn % 2 ? hosts.length - (turn + 1) / 2 : turn / 2], 0.1, 1 / 16),
  )
}

export default implementJob(sweepJob, (settings, context) =>
  conductOnList(context, settings, sweepList, (session, urls) => sweep(session, settings, urls)),
)
