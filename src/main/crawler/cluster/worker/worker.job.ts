import { once } from 'node:events'
import { networkOf } from '#main/download/settings.ts'
import { implementJob } from '#main/jobs/job.ts'
import { Broker } from '../broker.ts'
import { ClusterWorker } from './cluster-worker.ts'
import { workerJob } from './settings.ts'

export default implementJob(workerJob, async (settings, context) => {
  // Certificates and proxies are this machine's own. A crawl sets only its time limits and its name.
  const own = await networkOf({ caFile: settings.caFile }, context)
  const broker = await Broker.open(settings.queue, own.extraAuthorities)
  let reporter: NodeJS.Timeout | undefined
  try {
    const worker = new ClusterWorker(broker, settings, (crawl) => ({ ...crawl, ...own }))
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
