import { monitorJob } from '../../../../shared/lab/experiments/monitor.ts'
import { driftAt, type TestbedTruth } from '../../../../shared/lab/testbed.ts'
import { monitor } from '../../../crawler/experiments/monitor.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnUrl } from './conduct.ts'
import { chooseHost, farAndFast, imageLasting } from './testbed-targets.ts'

/** What a download that ends now should have taken, jitter aside. */
function trueSeconds(truth: TestbedTruth, url: string, bytes: number): number {
  const index = truth.hosts.findIndex(({ host }) => host === new URL(url).host)
  const { latencyMs, megabitsPerSecond } = truth.hosts[index]
  const drift = driftAt(truth, index, (performance.timeOrigin + performance.now() - truth.startedAt) / 1000)
  const bitsPerSecond = Math.min(megabitsPerSecond * 1e6 * drift, truth.linkBitsPerSecond ?? Infinity)
  return latencyMs / 1000 / drift + (bytes * 8) / bitsPerSecond
}

export default implementJob(monitorJob, (settings, context) =>
  conductOnUrl(
    context,
    settings,
    (testbed) => imageLasting(testbed, chooseHost(testbed, settings.testbedHost, farAndFast), 0.2),
    (session, url, truth) => monitor(session, settings, url, truth && ((bytes) => trueSeconds(truth, url, bytes))),
  ),
)
