import { crawlJob } from '../../../shared/crawler/crawl.ts'
import { implementJob } from '../jobs/job.ts'
import { runCrawl } from './run-crawl.ts'

export default implementJob(crawlJob, runCrawl)
