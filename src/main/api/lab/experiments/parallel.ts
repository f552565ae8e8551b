import { parallelJob } from '../../../../shared/lab/experiments/parallel.ts'
import { parallel } from '../../../crawler/experiments/parallel.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnList } from './conduct.ts'
import { firstOfEachHost } from './testbed-targets.ts'

export default implementJob(parallelJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    (testbed) => firstOfEachHost(testbed, 10),
    (session, urls) => parallel(session, settings, urls),
  ),
)
