import { implementJob } from '#main/jobs/job.ts'
import { crawlJob } from '#shared/crawler/crawl.ts'
import { runCrawl } from './crawl/run-crawl.ts'

export default implementJob(crawlJob, (settings, context) => {
  const { queue } = settings
  if (queue === undefined) return runCrawl(settings, context)
  return import('./cluster/coordinator/coordinate.ts').then(({ coordinate }) => coordinate(queue, settings, context))
})
