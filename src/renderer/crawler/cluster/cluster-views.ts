import type { ClusterProgress, WorkerRow } from '#shared/crawler/crawl.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { bandwidthChart } from '../crawl/crawl-views.ts'

/** A classroom's legend would leave no room for the chart. The list of machines has the same colours. */
const maxInLegend = 8

/** Each worker's bandwidth, stacked up to the total. */
export function sharesChart({ workers }: ClusterProgress, words: Wording): ChartSpec {
  const charts = workers.map(({ bandwidth }) => bandwidthChart(bandwidth, undefined, words))
  return {
    ...(charts[0] ?? bandwidthChart(undefined, undefined, words)),
    id: 'cluster-bandwidth',
    title: words.t('cluster.chart.title'),
    stacked: true,
    series: charts.map(({ series: [area] }, index) => ({
      ...area,
      label: workers.length > maxInLegend ? '' : workers[index].name,
      colour: index,
    })),
  }
}

/** A worker's part of the bytes of them all, from 0 to 1. */
export function shareOf({ bytes }: { bytes: number }, workers: { bytes: number }[]): number {
  return bytes / workers.reduce((sum, worker) => sum + worker.bytes, 0) || 0
}

export function queueFacts(cluster: ClusterProgress | undefined, words: Wording): Fact[] {
  return cluster ? [{ label: words.t('cluster.form.queue'), value: cluster.queue }] : []
}

export function workerTable(rows: WorkerRow[], words: Wording): TableSpec<WorkerRow> {
  const named = (key: string): { key: string; title: string } => ({ key, title: words.t(`cluster.machines.${key}`) })
  return {
    title: words.t('cluster.machines.title'),
    rows,
    columns: [
      { ...named('name'), value: (row) => row.name, width: 2 },
      { ...named('state'), value: (row) => words.t(`cluster.states.${row.state}`) },
      { ...named('files'), value: (row) => row.files, numeric: true },
      { ...named('size'), value: (row) => row.bytes, text: (row) => words.bytes(row.bytes), numeric: true },
      {
        ...named('speed'),
        unit: words.rateUnit,
        value: (row) => words.inRateUnit(row.bitsPerSecond),
        text: (row) => words.rate(row.bitsPerSecond),
        numeric: true,
      },
      {
        ...named('share'),
        value: (row) => shareOf(row, rows),
        text: (row) => words.percent(shareOf(row, rows)),
        numeric: true,
      },
    ],
  }
}
