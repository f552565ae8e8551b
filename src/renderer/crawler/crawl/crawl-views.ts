import type { BandwidthSeries, CauseGroup, HostRow, Totals } from '#shared/crawler/crawl.ts'
import type { BadLine, ListColumn } from '#shared/crawler/list.ts'
import { rateUnits } from '#shared/units.ts'
import { type ChartSpec, quantityColours } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Column, TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import type { CrawlInput } from './crawl-form.ts'

export function bandwidthChart(
  series: BandwidthSeries | undefined,
  cap: number | undefined,
  words: Wording,
): ChartSpec {
  const { stepSeconds = 1, bitsPerSecond = [] } = series ?? {}
  const points = bitsPerSecond.map((rate, step) => ({ x: (step + 1) * stepSeconds, y: words.inRateUnit(rate) }))
  return {
    id: 'crawl-bandwidth',
    title: words.t('crawl.chart.title'),
    x: { title: words.t('crawl.chart.time'), min: 0, reach: points.length > 0 ? 1 : 10 },
    y: { title: words.t('crawl.chart.rate', { unit: words.rateUnit }), reach: points.length > 0 ? undefined : 100 },
    series: [
      {
        label: '',
        kind: 'area',
        colour: quantityColours.bandwidth,
        points: points.length > 0 ? [{ x: 0, y: 0 }, ...points] : [],
      },
    ],
    marks: cap ? [{ axis: 'y', value: words.inRateUnit(cap), label: words.t('crawl.chart.cap') }] : [],
  }
}

export function totalFacts(totals: Totals & { discarded: boolean }, words: Wording): Fact[] {
  const fact = (name: string, value: string, tone?: Fact['tone']): Fact => ({
    label: words.t(`crawl.figures.${name}`),
    value,
    tone,
  })
  return [
    fact(totals.discarded ? 'downloaded' : 'saved', words.number(totals.saved)),
    fact('size', words.bytes(totals.bytes)),
    fact('failed', words.number(totals.failed), totals.failed > 0 ? 'bad' : undefined),
    fact('skipped', words.number(totals.skipped)),
  ]
}

export function hostTable(rows: HostRow[], words: Wording, live: boolean): TableSpec<HostRow> {
  const title = (name: string): string => words.t(`crawl.hosts.${name}`)
  const count = (key: 'connections' | 'done' | 'queued' | 'refusals', width = 0.8): Column<HostRow> => ({
    key,
    title: title(key),
    value: (row) => row[key],
    numeric: true,
    width,
  })
  const columns: Column<HostRow>[] = [
    { key: 'host', title: title('host'), value: (row) => row.host, width: 1.9 },
    count('connections', 1.3),
    {
      key: 'limit',
      title: title('limit'),
      value: (row) => row.limit,
      text: (row) => (row.learned ? `${words.number(row.limit)} (${title('learned')})` : words.number(row.limit)),
      numeric: true,
      width: 1.2,
    },
    {
      key: 'speed',
      title: `${title('speed')} (${words.rateUnit})`,
      value: (row) => words.inRateUnit(row.bitsPerSecond),
      numeric: true,
      width: 1.3,
    },
    count('done'),
    count('queued'),
    count('refusals', 0.9),
    {
      key: 'wait',
      title: title('wait'),
      unit: 's',
      value: (row) => row.waitSeconds,
      text: (row) => (row.waitSeconds > 0 ? words.seconds(row.waitSeconds) : '–'),
      numeric: true,
      width: 0.9,
    },
  ]
  const momentary = ['connections', 'queued', 'wait']
  return { title: title('title'), rows, columns: columns.filter(({ key }) => live || !momentary.includes(key)) }
}

export function causeTable(rows: CauseGroup[], words: Wording): TableSpec<CauseGroup> {
  const title = (name: string): string => words.t(`crawl.problems.${name}`)
  return {
    title: title('causes'),
    rows,
    columns: [
      {
        key: 'status',
        title: words.t('crawl.results.status'),
        value: (row) => words.t(`crawl.results.statuses.${row.status}`),
        width: 0.9,
      },
      { key: 'count', title: title('count'), value: (row) => row.count, numeric: true, width: 1 },
      { key: 'cause', title: title('cause'), value: (row) => words.problem(row.problem), width: 2 },
      { key: 'advice', title: title('advice'), value: (row) => words.advice(row.problem), width: 2 },
    ],
  }
}

export function badLineTable(rows: BadLine[], words: Wording): TableSpec<BadLine> {
  const title = (name: string): string => words.t(`crawl.problems.${name}`)
  return {
    title: title('badLines'),
    rows,
    columns: [
      { key: 'line', title: title('line'), value: (row) => row.line, numeric: true, width: 0.7 },
      { key: 'text', title: title('text'), value: (row) => row.text, width: 2 },
      { key: 'cause', title: title('cause'), value: (row) => words.problem(row.problem), width: 3 },
    ],
  }
}

export function columnFacts(column: ListColumn | undefined, words: Wording): Fact[] {
  if (!column) return []
  const { position, header } = column
  return [{ label: words.t('crawl.source.column'), value: header ? `${position} (${header})` : String(position) }]
}

const labelKeys: Record<string, string | undefined> = {
  list: 'crawl.source.label',
  sites: 'crawl.site.pages',
  out: 'crawl.figures.folder',
  queue: 'cluster.form.queue',
  logins: 'crawl.question.password',
  profile: 'crawl.site.testbed',
}

/** The form's name for a setting. */
export const fieldLabel = (name: string, words: Wording): string => words.t(labelKeys[name] ?? `crawl.form.${name}`)

/** What one of the unit in which the form shows a setting is worth. */
export const scaleOf = (name: string, words: Wording): number =>
  ({ minBytes: 1e3, maxBytes: 1e6, maxBitsPerSecond: rateUnits[words.rateUnit] })[name] ?? 1

/** Those that have a value, under the labels that the form gives them. */
export const formFacts = (values: Record<string, string | false | 0 | undefined>, words: Wording): Fact[] =>
  Object.entries(values).flatMap(([key, value]) => (value ? { label: words.t(`crawl.form.${key}`), value } : []))

export function filterFacts({ types, minBytes, maxBytes, maxBitsPerSecond }: CrawlInput, words: Wording): Fact[] {
  const values = {
    types: types?.join(', '),
    minBytes: minBytes && words.bytes(minBytes),
    maxBytes: maxBytes && words.bytes(maxBytes),
    maxBitsPerSecond: maxBitsPerSecond && words.rate(maxBitsPerSecond),
  }
  return formFacts(values, words)
}
