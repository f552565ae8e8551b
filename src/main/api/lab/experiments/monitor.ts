import { monitorJob } from '../../../../shared/lab/experiments/monitor.ts'
import { monitor } from '../../../crawler/experiments/monitor.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnUrl } from './conduct.ts'
import { chooseHost, expectOf, farAndFast, imageLasting } from './testbed-targets.ts'

export default implementJob(monitorJob, (settings, context) =>
  conductOnUrl(
    context,
    settings,
    (testbed) => imageLasting(testbed, chooseHost(testbed, settings.testbedHost, farAndFast), 0.2),
    (session, url, truth) => monitor(session, settings, url, truth && expectOf(truth)),
  ),
)
