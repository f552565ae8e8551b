import type { RunView } from '#renderer/history/run-view.ts'
import { profileFacts } from '#renderer/lab/testbed/profiles.ts'
import { crawlJob, type CrawlResult } from '#shared/crawler/crawl.ts'
import { isFinished, wasComplete, whyUnfinished } from '#shared/crawler/finished.ts'
import { type Section, sections } from '#shared/crawler/option.ts'
import { renewOwnFolder } from '#shared/crawler/own-folder.ts'
import { type CrawlInput, type CrawlSettings, withDefaults } from '#shared/crawler/settings.ts'
import {
  badLineTable,
  causeTable,
  columnFacts,
  figureOf,
  hostTable,
  totalFigures,
  workerTable,
} from '#shared/crawler/view.ts'
import { settingFacts } from '#shared/settings/display.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'
import { describeSource } from '../source/source.ts'
import { bandwidthChart, sharesChart } from './charts.ts'
import { changedIn, hasSource, optionsIn, withoutAnswers } from './crawl-form.ts'

/** Sites go by their host, which leaves any password or token out of a report. */
function sourceName({ list, sites }: CrawlSettings, words: Wording): string {
  const hosts = sites.map((site) => (site === 'testbed' ? words.t('crawl.site.gallery') : URL.parse(site)?.host))
  const names = new Set([list && describeSource(list, words), ...hosts].filter(Boolean))
  return [...names].slice(0, 3).join(', ') || words.t('crawl.run.earlier')
}

/** What the form shows at a glance: its open sections, and what was changed in the folded ones. */
function inputFacts(input: CrawlInput, words: Wording): Fact[] {
  const settings = withDefaults(input)
  const factsIn = (folded: boolean): Fact[] => {
    const names = (Object.keys(sections) as Section[]).filter((name) => sections[name].folded === folded)
    const options = names.flatMap((name) => (folded ? changedIn : optionsIn)(name, input))
    return settingFacts(
      options.filter(({ unreported }) => !unreported),
      settings,
      words,
    )
  }
  return [
    { label: words.t('crawl.form.source'), value: sourceName(settings, words) },
    ...factsIn(false),
    { label: words.t('crawl.form.files'), value: words.t(settings.discard ? 'crawl.form.discard' : 'crawl.form.save') },
    ...factsIn(true),
  ]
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
    const settings = withDefaults(input)
    const why = whyUnfinished(result)
    const { cluster } = result
    const tables = [
      workerTable(cluster?.workers ?? [], words),
      hostTable(result.hosts, words, false),
      causeTable(result.causes, words),
      badLineTable(result, words),
    ]
    return {
      title: words.t('crawl.run.title', { source: sourceName(settings, words) }),
      headline: headlineOf(result, words),
      tone: result.failed ? 'bad' : why ? 'warning' : 'good',
      settings: [
        ...inputFacts(input, words),
        ...columnFacts(result.column, words),
        ...(cluster ? [{ label: words.t('crawl.settings.queue.label'), value: cluster.queue }] : []),
        ...(settings.profile ? profileFacts(settings.profile, words) : []),
      ],
      figures: [
        {
          label: words.t('crawl.chart.rate', { unit: words.rateUnit }),
          value: words.number(words.inRateUnit(result.bitsPerSecond)),
        },
        ...(['elapsed', ...totalFigures, 'pending', 'requests', 'refusals'] as const).map((name) =>
          figureOf(name, result, words),
        ),
      ],
      notes: [why ? words.problem(why) : [], result.pageLimitReached ? words.t('crawl.progress.pageLimit') : []].flat(),
      charts: cluster
        ? [bandwidthChart(result.bandwidth, undefined, words), sharesChart(cluster, words)]
        : [bandwidthChart(result.bandwidth, settings.maxBitsPerSecond, words)],
      tables: tables.filter(({ rows }) => rows.length > 0),
    }
  },
} satisfies RunView<typeof crawlJob>
