import { once } from 'node:events'
import { limitsOf, networkOf } from '#main/download/network/network-settings.ts'
import { implementJob } from '#main/jobs/job.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { Broker } from '../broker.ts'
import { ClusterWorker } from './cluster-worker.ts'
import { workerJob } from './settings.ts'

export default implementJob(workerJob, async (settings, context) => {
  // Certificates and proxies are this machine's own. A crawl sets only its time limits and its name.
  const own = await networkOf({ ...fetchSettingsSchema.parse({}), caFile: settings.caFile }, context)
  const broker = await Broker.open(settings.queue, own.extraAuthorities)
  let reporter: NodeJS.Timeout | undefined
  try {
    const worker = new ClusterWorker(broker, settings, (crawl) => ({ ...own, ...limitsOf(crawl) }))
    await worker.join()
    const report = (): void => context.report(() => worker.progress)
    report()
    reporter = setInterval(report, 200)
    if (!context.signal.aborted) await once(context.signal, 'abort')
    await worker.leave()
    return worker.progress
  } finally {
    clearInterval(reporter)
    broker.close()
  }
})
