import { once } from 'node:events'
import { networkOf } from '#main/download/settings.ts'
import { implementJob } from '#main/jobs/job.ts'
import { Broker } from '../broker.ts'
import { ClusterWorker } from './cluster-worker.ts'
import { workerJob } from './settings.ts'

export default implementJob(workerJob, async (settings, context) => {
  const network = await networkOf({ caFile: settings.caFile }, context)
  const broker = await Broker.open(settings.queue, network.extraAuthorities)
  let reporter: NodeJS.Timeout | undefined
  try {
    const worker = new ClusterWorker(broker, settings, network)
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
