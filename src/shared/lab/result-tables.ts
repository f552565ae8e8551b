import type { Gap, MonitorData, MonitorPoint } from '#experiments/monitor/settings.ts'
import { peakExport, peakTable } from '#experiments/peak/tables.ts'
import type { ScheduleFigures } from '#experiments/schedule/settings.ts'
import type { SurveyRow } from '#experiments/survey/settings.ts'
import { firstByteSeconds, phaseNames, phaseSeconds, type TraceRow } from '#experiments/trace/settings.ts'
import type { Language } from '../language.ts'
import { Wording } from '../wording.ts'
import type { ExperimentName, ExperimentResult } from './experiments.ts'
import { type Label, labels } from './labels.ts'
import type { Words } from './quantities.ts'
import { type Column, type Table, tableOf } from './table.ts'

const words = (en: string, fr = en): Words => ({ en, fr })
const time = words('Time', 'Temps')
const size = words('Size', 'Taille')
const response = words('Response time', 'Temps de réponse')
const throughput = words('Throughput', 'Débit')
const bandwidth = words('Bandwidth', 'Bande passante')
const downloads = words('Downloads', 'Téléchargements')
const errors = words('Errors', 'Erreurs')
const bound = (title: Words, name: string): Words => words(`${title.en}, ${name}`, `${title.fr}, ${name}`)

const firstByte = words('First byte', 'Premier octet')

const phaseColumns = phaseNames.map((name): Column<TraceRow> => [
  labels[name],
  (row) => phaseSeconds(row, name),
  'seconds',
])

/** Leaves these cells empty for a download that did not complete, whose figures would not be the file's. */
const ifWhole = <Row>(isWhole: (row: Row) => boolean, columns: Column<Row>[]): Column<Row>[] =>
  columns.map(([title, cell, quantity]) => [title, (row) => (isWhole(row) ? cell(row) : null), quantity])

const nameOf = (label: Label, complete: boolean | undefined, language: Language): string =>
  labels[label][language] + (complete === false ? words(' (unfinished)', ' (inachevé)')[language] : '')

const statistics = {
  min: words('Minimum'),
  p5: words('5th percentile', '5ᵉ centile'),
  p50: words('Median', 'Médiane'),
  mean: words('Mean', 'Moyenne'),
  p95: words('95th percentile', '95ᵉ centile'),
  p99: words('99th percentile', '99ᵉ centile'),
  max: words('Maximum'),
  deviation: words('Standard deviation', 'Écart type'),
}

const scheduleColumns: Column<ScheduleFigures>[] = [
  [bandwidth, (row) => row.bitsPerSecond, 'rate'],
  [words('cmin'), (row) => row.cmin, 'number'],
  [words('cmean'), (row) => row.cmean, 'number'],
  [words('cmax'), (row) => row.cmax, 'number'],
  [words('crate (/s)'), (row) => row.crate, 'number'],
  [words('cgap'), (row) => row.cgap, 'seconds'],
]

type Tables = { [Name in ExperimentName]: (result: ExperimentResult<Name>, language: Language) => Table }

const shown: Tables = {
  trace: ({ rows }, language) =>
    tableOf(rows, language, [
      [words('Buffer (bytes)', 'Tampon (octets)'), (row) => row.bufferBytes, 'number'],
      ...ifWhole<TraceRow>(
        (row) => row.complete,
        [
          ...phaseColumns,
          [firstByte, firstByteSeconds, 'seconds'],
          [response, (row) => row.seconds, 'seconds'],
          [size, (row) => row.bytes, 'bytes'],
          [throughput, (row) => row.bitsPerSecond, 'rate'],
          [words('Reads', 'Lectures'), (row) => row.reads, 'number'],
          [labels.cpu, (row) => row.cpuSeconds, 'seconds'],
        ],
      ),
    ]),
  monitor: ({ spread }, language) =>
    tableOf(Object.keys(statistics) as (keyof typeof statistics)[], language, [
      [words('Statistic', 'Statistique'), (name) => statistics[name][language]],
      [response, (name) => spread?.responseSeconds[name], 'seconds'],
      [firstByte, (name) => spread?.firstByteSeconds[name], 'seconds'],
      [throughput, (name) => spread?.bitsPerSecond[name], 'rate'],
    ]),
  survey: ({ rows }, language) =>
    tableOf(rows, language, [
      [words('Server', 'Serveur'), (row) => row.host],
      ...ifWhole<SurveyRow>(
        (row) => !row.problem,
        [
          [size, (row) => row.bytes, 'bytes'],
          [firstByte, (row) => row.firstByteSeconds, 'seconds'],
          [response, (row) => row.seconds, 'seconds'],
          [throughput, (row) => row.bitsPerSecond, 'rate'],
        ],
      ),
      [words('URL'), (row) => row.url],
      [words('Problem', 'Problème'), (row) => row.problem && new Wording({ language }).problem(row.problem)],
    ]),
  parallel: ({ rows }, language) =>
    tableOf(rows, language, [
      [words('Assignment', 'Assignement'), (row) => nameOf(row.assignment, row.complete, language)],
      [time, (row) => row.seconds, 'seconds'],
      [downloads, (row) => row.downloads, 'number'],
      [size, (row) => row.bytes, 'bytes'],
      [bandwidth, (row) => row.bitsPerSecond, 'rate'],
      [words('Idle', 'Inactivité'), (row) => row.idleFraction, 'percent'],
      [errors, (row) => row.errors, 'number'],
    ]),
  sweep: ({ rows }, language) =>
    tableOf(rows, language, [
      [words('Workers'), (row) => row.workers, 'number'],
      [words('Busy', 'Occupés'), (row) => row.busyWorkers, 'number'],
      [bandwidth, (row) => row.bitsPerSecond, 'rate'],
      [response, (row) => row.responseSeconds, 'seconds'],
      [statistics.p95, (row) => row.p95Seconds, 'seconds'],
      [downloads, (row) => row.downloads, 'number'],
      [errors, (row) => row.errors, 'number'],
      [words('Limited by', 'Limité par'), (row) => row.limitedBy && labels[row.limitedBy][language]],
    ]),
  peak: peakTable,
  schedule: ({ rows }, language) =>
    tableOf(rows, language, [
      [words('Scheduler', 'Ordonnanceur'), (row) => nameOf(row.scheduler, row.complete, language)],
      ...scheduleColumns,
      [downloads, (row) => row.downloads, 'number'],
      [errors, (row) => row.errors, 'number'],
    ]),
}

/** The downloads in order of time, with a line for each gap between them. */
const monitorLines = ({ points, gaps = [] }: MonitorData): (Partial<MonitorPoint> & { seconds: number; gap?: Gap })[] =>
  [...points, ...gaps.map((gap) => ({ seconds: gap.from, count: 0, gap }))].sort((a, b) => a.seconds - b.seconds)

const exported: Tables = {
  ...shown,
  monitor: (data, language) =>
    tableOf(monitorLines(data), language, [
      [time, (line) => line.seconds, 'seconds'],
      [downloads, (line) => line.count, 'number'],
      [response, (line) => line.responseSeconds?.mean, 'seconds'],
      [bound(response, 'min'), (line) => line.responseSeconds?.min, 'seconds'],
      [bound(response, 'max'), (line) => line.responseSeconds?.max, 'seconds'],
      [throughput, (line) => line.bitsPerSecond?.mean, 'rate'],
      [bound(throughput, 'min'), (line) => line.bitsPerSecond?.min, 'rate'],
      [bound(throughput, 'max'), (line) => line.bitsPerSecond?.max, 'rate'],
      [words('Gap', 'Interruption'), ({ gap }) => gap && gap.to - gap.from, 'seconds'],
      [errors, ({ gap }) => gap?.failures, 'number'],
    ]),
  peak: peakExport,
}

/** An experiment's results table, for the terminal, the window and the report. */
export function resultTable<Name extends ExperimentName>(
  name: Name,
  result: ExperimentResult<Name>,
  language: Language,
): Table {
  return shown[name](result, language)
}

/** What its CSV file holds: the same, or the whole series where the table only sums it up. */
export function exportTable<Name extends ExperimentName>(
  name: Name,
  result: ExperimentResult<Name>,
  language: Language,
): Table {
  return exported[name](result, language)
}
