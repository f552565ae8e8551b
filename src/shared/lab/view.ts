import type { CsvCell } from '../csv.ts'
import type { Quantity } from '../units.ts'
import { type Axis, type ChartSpec, type Point, quantityColours, type Series } from '../view/chart.ts'
import type { Fact } from '../view/fact.ts'
import type { AnyTableSpec, Column, TableSpec } from '../view/table.ts'
import type { Values, Wording } from '../wording.ts'
import type { Finding, Run, Series as TimeSeries } from './run.ts'
import type { RunSettings } from './settings.ts'
import type { TestbedTruth, TrueHost } from './testbed.ts'

export type Mark = NonNullable<ChartSpec['marks']>[number]

/** The default export of an experiment's `view.ts`: all that any front shows of a run, which may be unfinished. */
export interface ExperimentView<Data = unknown, Settings = RunSettings> {
  /** What its main chart tends to look like, as SVG paths in a 240 by 100 box, until there is a run. */
  sketch: { path: string; colour: number; width?: number }[]
  figures(run: Data & Run, view: View<Settings>): Fact[]
  /** In rows, each drawn side by side where there is room. */
  charts(run: Data & Run, view: View<Settings>): ChartSpec[][]
  /** Makes its charts tall enough to name each of their rows. */
  namesEveryRow?: boolean
  /** The results, which the command prints too. */
  table(run: Data & Run, view: View<Settings>): AnyTableSpec
  /** The whole series for the CSV file, where `table` only sums it up. */
  exported?(run: Data & Run, view: View<Settings>): AnyTableSpec
  /** Shown before the results, in the window and the report. */
  moreTables?(run: Data & Run, view: View<Settings>): AnyTableSpec[]
}

/** What a run is drawn with, besides its data: its settings, its words, and the parts that experiments have in common. */
export class View<Settings = RunSettings> {
  readonly settings: Settings
  readonly words: Wording
  /** Set only while the user reveals it. */
  readonly truth?: TestbedTruth
  private readonly name: string

  constructor(name: string, settings: Settings, words: Wording, truth?: TestbedTruth) {
    this.name = name
    this.settings = settings
    this.words = words
    this.truth = truth
  }

  /** A text of the experiment's folder, or else the one that `lab.json` has under the same key. */
  text = (key: string, values?: Values): string => {
    const own = `experiments.${this.name}.${key}`
    return this.words.t(this.words.has(own) ? own : `lab.${key}`, values)
  }

  label = (name: string): string => this.text(`labels.${name}`)

  /** The name of one of a setting's options, as the form gives it. */
  option = (setting: string, option: string): string => this.text(`settings.${setting}.options.${option}`)

  sentence = ({ code, values }: Finding<string>): string => this.text(`findings.${code}`, values)

  /** A headline figure: a dash until it is measured, with its true value under it where that is given. */
  figure = (name: string, value: number | null | undefined, quantity: Quantity, trueValue?: number | null): Fact => {
    const format = (number: number | null): string =>
      number === null ? this.text('noLimit') : this.words[quantity](number)
    return {
      label: this.label(name),
      value: typeof value === 'number' ? format(value) : '–',
      note: trueValue === undefined ? undefined : this.text('trueNote', { value: format(trueValue) }),
    }
  }

  /** A wait for the server at `url`, beside its true latency at the time and the jitter that goes with it. */
  waitFigure = (name: string, seconds: number | null | undefined, url: string, trueSeconds?: number): Fact => {
    const { words } = this
    const measured = this.figure(name, seconds, 'seconds')
    const host = this.trueHost(url)
    if (!host || trueSeconds === undefined) return measured
    const jitter = host.jitterMs > 0 ? ` ± ${words.seconds((host.jitterMs / host.latencyMs) * trueSeconds)}` : ''
    return { ...measured, note: this.text('trueNote', { value: words.seconds(trueSeconds) + jitter }) }
  }

  /** A chart's title, and the id under which History keeps its caption. */
  chart = (name: string, title = this.text(`charts.${name}`)): Pick<ChartSpec, 'id' | 'title'> => ({
    id: `lab.${this.name}.${name}`,
    title,
  })

  axis = (name: string, options: Omit<Axis, 'title'> = {}): Axis => ({
    title: this.text(`axes.${name}`, { unit: this.words.rateUnit }),
    ...options,
  })

  timeAxis = (reach?: number): Axis => this.axis('time', { min: 0, reach })

  ratePoints = ({ stepSeconds, values }: TimeSeries): Point[] =>
    values.map((value, index) => ({ x: (index + 0.5) * stepSeconds, y: this.words.inRateUnit(value) }))

  trueSeries = (points: Point[], kind: Series['kind'] = 'line'): Series => ({
    label: this.text('trueValue'),
    kind,
    colour: quantityColours.truth,
    dashed: kind === 'line',
    points,
  })

  linkMarks = (): Mark[] => {
    const { words, truth } = this
    const speed = truth?.linkBitsPerSecond
    if (!speed) return []
    return [{ axis: 'y', value: words.inRateUnit(speed), label: this.text('trueLink', { rate: words.rate(speed) }) }]
  }

  trueHost = (url: string): TrueHost | undefined => this.truth?.hosts.find(({ host }) => host === URL.parse(url)?.host)

  /** Marks the name of a row that was stopped, or is still under way. */
  rowName = (name: string, { complete }: { complete?: boolean }): string =>
    complete === false ? this.text('unfinishedRow', { name }) : name

  /** Without a quantity, it holds text. */
  column = <Row>(name: string, value: (row: Row) => CsvCell, quantity?: Quantity): Column<Row> => ({
    key: name,
    title: this.label(name),
    value,
    quantity,
  })

  table = <Row>(rows: readonly Row[], columns: Column<Row>[], title = this.text('table')): TableSpec<Row> =>
    withWidths({ title, rows, columns })
}

/** The testbed's hosts go by their numbers, as on its own screen. */
export function hostName(host: string, testbed: TestbedTruth | undefined, words: Wording): string {
  const number = (testbed?.hosts.findIndex((candidate) => candidate.host === host) ?? -1) + 1
  return number > 0 ? words.t('testbed.hostNumber', { number }) : host
}

/** Leaves these cells empty for a download that did not complete, whose figures would not be the file's. */
export const ifWhole = <Row>(isWhole: (row: Row) => boolean, columns: Column<Row>[]): Column<Row>[] =>
  columns.map((column) => ({ ...column, value: (row) => (isWhole(row) ? column.value(row) : null) }))

const quantityWidths: Record<Quantity, number> = { number: 0.8, bytes: 0.95, seconds: 1, percent: 0.8, rate: 1.35 }
const lettersPerWidth = 10

/** The share of a table's width that holds the longest of these texts, within reason. */
const widthOf = (texts: string[]): number =>
  Math.min(5, 0.1 + Math.max(...texts.map(({ length }) => length)) / lettersPerWidth)

/** Fits the columns that have no width of their own to their titles and their first rows. */
export function withWidths<Row>(table: TableSpec<Row>): TableSpec<Row> {
  const fitted = ({ title, quantity, value }: Column<Row>): number =>
    quantity
      ? Math.max(quantityWidths[quantity], widthOf(title.split(' ')))
      : widthOf([title, ...table.rows.slice(0, 50).map((row) => String(value(row) ?? ''))])
  return { ...table, columns: table.columns.map((column) => ({ width: fitted(column), ...column })) }
}
