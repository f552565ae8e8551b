import { implementJob } from '#main/jobs/job.ts'
import { conductOnList } from '#main/lab/conduct.ts'
import { imageLasting } from '#main/lab/testbed-targets.ts'
import { schedule } from './measure.ts'
import { scheduleJob } from './settings.ts'

export default implementJob(scheduleJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    // Small files leave room on the link, where the choice of host then shows in the bandwidth.
    (testbed) => testbed.truth.hosts.map((host) => imageLasting(testbed, host, 0.02, 1 / 16)),
    (session, urls) => schedule(session, settings, urls),
  ),
)
