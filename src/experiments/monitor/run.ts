import { implementJob } from '#main/jobs/job.ts'
import { conductOnUrl } from '#main/lab/conduct.ts'
import { chooseHost, expectOf, farAndFast, imageLasting } from '#main/lab/testbed-targets.ts'
import { monitor } from './measure.ts'
import { monitorJob } from './settings.ts'

export default implementJob(monitorJob, (settings, context) =>
  conductOnUrl(
    context,
    settings,
    (testbed) => imageLasting(testbed, chooseHost(testbed, settings.testbedHost, farAndFast), 0.2),
    (session, url, truth) => monitor(session, settings, url, truth && expectOf(truth)),
  ),
)
