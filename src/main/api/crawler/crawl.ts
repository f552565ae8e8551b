import { crawlJob } from '../../../shared/crawler/crawl.ts'
import { implementJob } from '../jobs/job.ts'
import { runCrawl } from './run-crawl.ts'

export default implementJob(crawlJob, (settings, context) => {
  const { queue } = settings
  if (queue === undefined) return runCrawl(settings, context)
  return import('../cluster/coordinate.ts').then(({ coordinate }) => coordinate(queue, settings, context))
})
