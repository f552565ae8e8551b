import type * as z from 'zod'
import type { ChartSpec } from '../view/chart.ts'
import type { Fact } from '../view/fact.ts'
import type { AnyTableSpec } from '../view/table.ts'
import type { Wording } from '../wording.ts'
import type { experimentJobs, ExperimentName, ExperimentResult } from './experiments.ts'
import type { Field } from './fields.ts'
import type { TestbedTruth } from './testbed.ts'

export type Settings<Name extends ExperimentName> = z.output<(typeof experimentJobs)[Name]['input']>

/** What a run is drawn with, besides its data. */
export interface View<Name extends ExperimentName = ExperimentName> {
  settings: Settings<Name>
  words: Wording
  /** Set only while the user reveals it. */
  truth?: TestbedTruth
}

/** All that is particular to one experiment. Its words are under `lab.<name>`. A run may be unfinished. */
export interface Experiment<Name extends ExperimentName = ExperimentName> {
  target: 'url' | 'list'
  fields: Field[]
  figures(run: ExperimentResult<Name>, view: View<Name>): Fact[]
  /** In rows, each drawn side by side where there is room. */
  charts(run: ExperimentResult<Name>, view: View<Name>): ChartSpec[][]
  /** Makes its charts tall enough to name each of their rows. */
  namesEveryRow?: boolean
  /** Shown before the results table. */
  tables?(run: ExperimentResult<Name>, view: View<Name>): AnyTableSpec[]
  /** What its main chart tends to look like, as SVG paths in a 240 by 100 box, until there is a run. */
  sketch: { path: string; colour: number; width?: number }[]
}
