import { resolve } from 'node:path'
import { networkOf } from '#main/download/settings.ts'
import type { JobContext } from '#main/jobs/job.ts'
import { withTestbed } from '#main/lab/testbed/with-testbed.ts'
import type { CrawlProgress, CrawlResult } from '#shared/crawler/crawl.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import type { Testbed } from '#shared/lab/testbed.ts'
import type { TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { Crawl, type CrawlPlan } from './crawl.ts'
import { noteIn, withDestination } from './destination.ts'
import type { LastRun } from './last-run.ts'
import { takeUp } from './resume.ts'
import { givenSources, recalledSources } from './sources.ts'

/** A whole crawl. `makePool` has something other than this thread's pool do the fetching. */
export function runCrawl(
  settings: CrawlSettings,
  context: JobContext<CrawlProgress>,
  makePool?: CrawlPlan['makePool'],
): Promise<CrawlResult> {
  let crawl: Crawl | undefined
  let isPaused = false
  const applyPause = (): void => (isPaused ? crawl?.pauseControl.pause() : crawl?.pauseControl.resume())
  context.onSignal((signal) => {
    isPaused = signal === 'pause'
    applyPause()
  })
  context.signal.addEventListener('abort', () => crawl?.stop())

  // A folder that is resumed with no source needs the testbed that its links lead to.
  const noted =
    settings.list || settings.sites.length > 0 ? undefined : noteIn<TestbedProfileInput>(settings.out, 'testbed')
  const profile = noted ?? settings.profile ?? {}
  // The testbed's ports are in the record's links, so they follow a folder that is moved.
  const portKey = settings.out && (noteIn<string>(settings.out, 'portKey') ?? resolve(settings.out))

  async function run(testbed?: Testbed): Promise<CrawlResult> {
    const given = await givenSources(settings, testbed)
    const directOrigins = testbed?.truth.hosts.map(({ host }) => `http://${host}`)
    const network = { ...(await networkOf(settings, context)), directOrigins }
    return withDestination(settings, async ({ folder, record, store }) => {
      const sources = given ?? recalledSources(record.note<LastRun>('run')?.sources)
      const start = await takeUp(record, settings, sources, context.signal)
      if (testbed) {
        record.setNote('testbed', profile)
        if (portKey) record.setNote('portKey', portKey)
      }
      const running = (crawl = new Crawl({ ...start, network, sources, record, store, makePool }))
      const snapshot = (): CrawlProgress => ({ ...running.snapshot(), folder, discarded: !store, emulated: !!testbed })
      if (context.signal.aborted) running.stop()
      applyPause()
      await running.run(() => context.report(snapshot))
      return snapshot()
    })
  }

  const needsTestbed = noted || settings.list?.kind === 'testbed' || settings.sites.includes('testbed')
  return needsTestbed ? withTestbed(context, profile, run, { portKey }) : run()
}
