import { once } from 'node:events'
import { limitsOf, networkOf } from '#main/download/network/network-settings.ts'
import { implementJob } from '#main/jobs/job.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { Board } from '../board.ts'
import { Member } from './member.ts'
import { workerJob } from './settings.ts'

export default implementJob(workerJob, async (settings, context) => {
  // Certificates and proxies are this machine's own. A crawl sets only its time limits and its name.
  const own = await networkOf({ ...fetchSettingsSchema.parse({}), caFile: settings.caFile }, context)
  const board = await Board.open(settings.queue, own.extraAuthorities)
  let reporter: NodeJS.Timeout | undefined
  try {
    const member = new Member(board, settings, (crawl) => ({ ...own, ...limitsOf(crawl) }))
    await member.join()
    const report = (): void => context.report(() => member.progress)
    report()
    reporter = setInterval(report, 200)
    if (!context.signal.aborted) await once(context.signal, 'abort')
    await member.leave()
    return member.progress
  } finally {
    clearInterval(reporter)
    board.close()
  }
})
