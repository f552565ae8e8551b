import { implementJob } from '#main/jobs/job.ts'
import { conductOnUrl } from '#main/lab/conduct.ts'
import { chooseHost, expectOf, farAndFast, imageLasting } from '#main/lab/testbed-targets.ts'
import { trace } from './measure.ts'
import { traceJob } from './settings.ts'

export default implementJob(traceJob, (settings, context) =>
  conductOnUrl(
    context,
    settings,
    (testbed) => imageLasting(testbed, chooseHost(testbed, settings.testbedHost, farAndFast), 0.6),
    (session, url, truth) => trace(session, settings, url, truth && expectOf(truth)),
    { secure: true },
  ),
)
