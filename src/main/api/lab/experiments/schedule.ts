import { scheduleJob } from '../../../../shared/lab/experiments/schedule.ts'
import { schedule } from '../../../crawler/experiments/schedule.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnList } from './conduct.ts'
import { imageLasting } from './testbed-targets.ts'

export default implementJob(scheduleJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    // Small files leave room on the link, where the choice of host then shows in the bandwidth.
    (testbed) => testbed.truth.hosts.map((host) => imageLasting(testbed, host, 0.02, 1 / 16)),
    (session, urls) => schedule(session, settings, urls),
  ),
)
