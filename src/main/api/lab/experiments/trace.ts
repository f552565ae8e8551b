import { traceJob } from '../../../../shared/lab/experiments/trace.ts'
import { trace } from '../../../crawler/experiments/trace.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnUrl } from './conduct.ts'
import { chooseHost, expectOf, farAndFast, imageLasting } from './testbed-targets.ts'

export default implementJob(traceJob, (settings, context) =>
  conductOnUrl(
    context,
    settings,
    (testbed) => imageLasting(testbed, chooseHost(testbed, settings.testbedHost, farAndFast), 0.6),
    (session, url, truth) => trace(session, settings, url, truth && expectOf(truth)),
    { secure: true },
  ),
)
