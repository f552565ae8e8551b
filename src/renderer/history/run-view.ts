import type { InputOf, JobSpec, ResultOf } from '#shared/operations.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { AnyTableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'

/** A finished run, worded: what History and the report show of it. */
export interface RunDescription {
  title: string
  /** The outcome in one line. */
  headline: string
  tone?: 'good' | 'bad' | 'warning'
  /** Seed included. */
  settings: Fact[]
  figures: Fact[]
  /** Conclusions and verdicts, a sentence each. */
  notes?: string[]
  /** The first is the one that History overlays with other runs' charts of the same `id`. */
  charts: ChartSpec[]
  /** Other views of the charts, which a report leaves out unless they are ticked. Each has an `id` and a title of its own. */
  variants?: ChartSpec[]
  tables: AnyTableSpec[]
  /** Pictures that are not charts, such as a ring, as SVG in the light theme. */
  drawings?: { title: string; svg: string }[]
  /** Sources and scenarios, for the hand-in ZIP. */
  files?: { name: string; text: string }[]
}

/** The default export of each `*.run-view.ts` file (or a list of them). Screens draw from the same charts and tables. */
export interface RunView<Spec extends JobSpec = JobSpec> {
  job: Spec
  /** The screen that shows this job. */
  route: string
  /** The input for "Run again", where it is not simply the one that was kept. */
  again?(input: InputOf<Spec>, result: ResultOf<Spec>): InputOf<Spec>
  describe(input: InputOf<Spec>, result: ResultOf<Spec>, words: Wording): RunDescription
}
