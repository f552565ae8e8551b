import { implementJob } from '#main/jobs/job.ts'
import { conductOnList } from '#main/lab/conduct.ts'
import { expectOf, firstOfEachHost } from '#main/lab/testbed-targets.ts'
import { survey } from './measure.ts'
import { surveyJob } from './settings.ts'

export default implementJob(surveyJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    (testbed) => firstOfEachHost(testbed, 1),
    (session, urls, truth) => survey(session, settings, urls, truth && expectOf(truth)),
  ),
)
