import { implementJob } from '#main/jobs/job.ts'
import { conductOnList } from '#main/lab/conduct.ts'
import { firstOfEachHost } from '#main/lab/testbed-targets.ts'
import { parallel } from './measure.ts'
import { parallelJob } from './settings.ts'

export default implementJob(parallelJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    (testbed) => firstOfEachHost(testbed, 10),
    (session, urls) => parallel(session, settings, urls),
  ),
)
