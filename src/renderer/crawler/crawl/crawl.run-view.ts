import { profileFacts } from '#renderer/lab/testbed/profiles.ts'
import { crawlJob, type CrawlResult } from '#shared/crawler/crawl.ts'
import { isFinished, wasComplete, whyUnfinished } from '#shared/crawler/finished.ts'
import { renewOwnFolder } from '#shared/crawler/own-folder.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { RunView } from '#shared/view/run-view.ts'
import type { Wording } from '#shared/wording.ts'
import { queueFacts, sharesChart, workerTable } from '../cluster/cluster-views.ts'
import { describeSource } from '../source/source.ts'
import { hasSource, settingsOf, withoutAnswers } from './crawl-form.ts'
import {
  badLineTable,
  bandwidthChart,
  causeTable,
  columnFacts,
  filterFacts,
  formFacts,
  hostTable,
  totalFacts,
} from './crawl-views.ts'

/** Sites go by their host, which leaves any password or token out of a report. */
function sourceName({ list, sites }: CrawlSettings, words: Wording): string {
  const hosts = sites.map((site) => (site === 'testbed' ? words.t('crawl.site.gallery') : URL.parse(site)?.host))
  const names = new Set([list && describeSource(list, words), ...hosts].filter(Boolean))
  return [...names].slice(0, 3).join(', ') || words.t('crawl.run.earlier')
}

function settingFacts(settings: CrawlSettings, words: Wording): Fact[] {
  const values = {
    source: sourceName(settings, words),
    depth: settings.sites.length > 0 && words.number(settings.depth),
    workers: words.number(settings.workers),
    perHost: words.number(settings.perHost),
    scheduler: words.t(`crawl.schedulers.${settings.scheduler}.name`),
    files: words.t(settings.discard ? 'crawl.form.discard' : 'crawl.form.save'),
  }
  return [...formFacts(values, words), ...filterFacts(settings, words)]
}

/** The totals are the folder's and the time is the run's, so they go together only where the run began the folder. */
function headlineOf(result: CrawlResult, words: Wording): string {
  const { saved: count, savedBefore = 0, failed } = result
  const values = { count, size: words.bytes(result.bytes), time: words.seconds(result.seconds) }
  const kind = wasComplete(result) ? 'complete' : savedBefore > 0 ? 'resumed' : 'headline'
  return [
    !isFinished(result) && words.t('crawl.progress.unfinished'),
    words.t(`crawl.run.${kind}`, { ...values, added: Math.max(0, count - savedBefore) }),
    failed > 0 && words.t('crawl.problems.failed', { count: failed }),
  ]
    .filter(Boolean)
    .join(' · ')
}

export default {
  job: crawlJob,
  route: '/crawler/crawl',
  again: (input) =>
    withoutAnswers(
      hasSource(input) ? { ...input, out: input.out && renewOwnFolder(input.out), recordFolder: undefined } : input,
    ),
  describe(input, result, words) {
    const settings = settingsOf(input)
    const time = words.seconds(result.seconds)
    const why = whyUnfinished(result)
    const { cluster } = result
    const tables = [
      workerTable(cluster?.workers ?? [], words),
      hostTable(result.hosts, words, false),
      causeTable(result.causes, words),
      badLineTable(result.badLines, words),
    ]
    return {
      title: words.t('crawl.run.title', { source: sourceName(settings, words) }),
      headline: headlineOf(result, words),
      tone: result.failed ? 'bad' : why ? 'warning' : 'good',
      settings: [
        ...settingFacts(settings, words),
        ...columnFacts(result.column, words),
        ...queueFacts(cluster, words),
        ...(settings.profile ? profileFacts(settings.profile, words) : []),
      ],
      figures: [
        {
          label: words.t('crawl.chart.rate', { unit: words.rateUnit }),
          value: words.number(words.inRateUnit(result.bitsPerSecond)),
        },
        { label: words.t('crawl.figures.elapsed'), value: time },
        ...totalFacts(result, words),
        ...(['pending', 'requests', 'refusals'] as const).map((name) => ({
          label: words.t(`crawl.figures.${name}`),
          value: words.number(result[name]),
        })),
      ],
      notes: [why ? words.problem(why) : [], result.pageLimitReached ? words.t('crawl.progress.pageLimit') : []].flat(),
      charts: cluster
        ? [bandwidthChart(result.bandwidth, undefined, words), sharesChart(cluster, words)]
        : [bandwidthChart(result.bandwidth, settings.maxBitsPerSecond, words)],
      tables: tables.filter(({ rows }) => rows.length > 0),
    }
  },
} satisfies RunView<typeof crawlJob>
