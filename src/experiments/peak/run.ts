import { implementJob } from '#main/jobs/job.ts'
import { conductOnUrl } from '#main/lab/conduct.ts'
import { chooseHost, imageLasting } from '#main/lab/testbed-targets.ts'
import type { TrueHost } from '#shared/lab/testbed.ts'
import { peak } from './measure.ts'
import { peakJob } from './settings.ts'

const hasLargeCap = ({ maxConnections }: TrueHost): number => Math.min(maxConnections ?? 0, 700)

export default implementJob(peakJob, (settings, context) => {
  // A small image sent slowly keeps its connection open past the ramp, at no cost to the link or the processor.
  const seconds = settings.strategy === 'burst' ? 5 : settings.rampSeconds + 2
  return conductOnUrl(
    context,
    settings,
    (testbed) =>
      `${imageLasting(testbed, chooseHost(testbed, settings.testbedHost, hasLargeCap), 0)}?seconds=${seconds}`,
    // The inquiry closes its own connections, and none should end by itself on a busy machine.
    (session, url, truth) => peak(session, settings, url, truth && url.replace(/[\d.]+$/, '120')),
  )
})
