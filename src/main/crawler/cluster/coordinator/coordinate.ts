import { runCrawl } from '#main/crawler/crawl/run-crawl.ts'
import { networkOf } from '#main/download/settings.ts'
import type { JobContext } from '#main/jobs/job.ts'
import type { JobSignal } from '#shared/contract.ts'
import type { CrawlProgress, CrawlResult } from '#shared/crawler/crawl.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import { Broker } from '../broker.ts'
import { within } from '../connection.ts'
import { newIdentifier, readMark, removeMark, writeMark } from '../crawl-mark.ts'
import { BatchQueue } from './batch-queue.ts'
import { ClusterPool } from './cluster-pool.ts'

/** A page spends most of its time in the queue, so more of them are sent ahead. */
const pagesPerAnalyser = 8

/** A crawl whose links are fetched by the workers of a queue. This machine keeps the record and analyses the pages. */
export async function coordinate(
  address: string,
  settings: CrawlSettings,
  context: JobContext<CrawlProgress>,
): Promise<CrawlResult> {
  const { out, discard: isDiscarded, queueWaitSeconds: waitSeconds } = settings
  // Signals that come while connecting are not lost.
  let hearSignal: ((signal: JobSignal) => void) | undefined
  let earlySignal: JobSignal | undefined
  context.onSignal((signal) => (hearSignal ? hearSignal(signal) : (earlySignal = signal)))

  const broker = await Broker.open(address, (await networkOf(settings, context)).extraAuthorities)
  const unfinished = out && readMark(out)
  const crawl = unfinished || newIdentifier()
  let queue: BatchQueue | undefined
  let pool: ClusterPool | undefined
  const withCluster = (progress: CrawlProgress): CrawlProgress => ({ ...progress, cluster: pool?.progress })
  const forwarding: JobContext<CrawlProgress> = {
    ...context,
    report: (snapshot) => context.report(() => withCluster(snapshot())),
    onSignal(listener) {
      hearSignal = listener
      if (earlySignal) listener(earlySignal)
    },
  }
  try {
    const leftovers = unfinished ? await broker.answer((queue = new BatchQueue(broker, crawl)).leftovers()) : []
    const plan = { broker, crawl, leftovers, waitSeconds, isDiscarded }
    const result = await runCrawl(
      { ...settings, analysers: settings.analysers * pagesPerAnalyser },
      forwarding,
      (options) => {
        if (out) writeMark(out, crawl)
        queue ??= new BatchQueue(broker, crawl)
        return (pool = new ClusterPool({ ...plan, queue }, options))
      },
    )
    return withCluster(result)
  } finally {
    queue?.close()
    // Without a pool the folder was never ours, and its queue may be another coordinator's.
    if (pool && broker.redis.status === 'ready') {
      const erased = Promise.all([broker.withdraw(crawl), broker.erase(crawl)])
      if ((await within(context.isCancelled() ? 700 : 5000, erased)) && out) removeMark(out)
    }
    broker.close()
  }
}
