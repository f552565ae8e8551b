import { surveyJob } from '../../../../shared/lab/experiments/survey.ts'
import { survey } from '../../../crawler/experiments/survey.ts'
import { implementJob } from '../../jobs/job.ts'
import { conductOnList } from './conduct.ts'
import { expectOf, firstOfEachHost } from './testbed-targets.ts'

export default implementJob(surveyJob, (settings, context) =>
  conductOnList(
    context,
    settings,
    (testbed) => firstOfEachHost(testbed, 1),
    (session, urls, truth) => survey(session, settings, urls, truth && expectOf(truth)),
  ),
)
