import { experimentJobs, type ExperimentName, experimentNames, type ExperimentResult } from '#shared/lab/experiments.ts'
import { fieldLabel, fieldText } from '#shared/lab/fields.ts'
import { wordFinding } from '#shared/lab/findings.ts'
import { exportTable, resultTable } from '#shared/lab/result-tables.ts'
import { tableToCsv } from '#shared/lab/table.ts'
import { toTableSpec, troubleTables } from '#shared/lab/tables.ts'
import type { Settings } from '#shared/lab/view.ts'
import { type ChartSpec, hasData } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { RunDescription, RunView } from '#shared/view/run-view.ts'
import type { Wording } from '#shared/wording.ts'
import { experiments, fieldsOf } from './experiments/index.ts'
import { describeTarget } from './target.ts'
import { profileFacts } from './testbed/profiles.ts'

type Result = ExperimentResult<ExperimentName>

function settingFacts(
  name: ExperimentName,
  settings: Settings<ExperimentName>,
  result: Result,
  words: Wording,
): Fact[] {
  const values: Record<string, unknown> = settings
  return [
    { label: words.t('lab.target'), value: describeTarget(settings, result, words) },
    ...(result.truth ? profileFacts(settings.profile, words) : []),
    ...fieldsOf(name)
      .filter(({ key, when }) => values[key] !== undefined && (when?.(values) ?? true))
      .map((field) => ({ label: fieldLabel(field, words), value: fieldText(field, values[field.key], words) })),
    ...(settings.operator.length > 0 ? [{ label: words.t('lab.operated'), value: settings.operator.join(', ') }] : []),
  ]
}

/** Those of the charts to which the testbed's true values add something. */
function withTruth(plain: ChartSpec[], revealed: ChartSpec[], words: Wording): ChartSpec[] {
  const partsOf = ({ series, marks = [] }: ChartSpec): number => series.length + marks.length
  return revealed
    .filter((chart) => plain.some((own) => own.id === chart.id && partsOf(own) < partsOf(chart)))
    .map((chart) => ({ ...chart, id: `${chart.id}-true`, title: words.t('lab.withTruth', { title: chart.title }) }))
}

function describe(name: ExperimentName, input: unknown, result: Result, words: Wording): RunDescription {
  const experiment = experiments[name]
  const view = { settings: experimentJobs[name].input.parse(input), words }
  const [headline = '', ...notes] = [...result.summary, ...result.notes].map((finding) =>
    wordFinding(finding, words.language, words.rateUnit),
  )
  const charts = experiment.charts(result, view).flat().filter(hasData)
  const place = result.truth
    ? words.t('lab.onTestbed', { preset: words.t(`testbed.presets.${result.truth.preset}.name`) })
    : describeTarget(view.settings, result, words)
  return {
    title: `Q${experimentNames.indexOf(name) + 1} ${words.t(`lab.${name}.name`)} · ${place}`,
    headline,
    tone: result.notes.length > 0 ? 'warning' : undefined,
    settings: settingFacts(name, view.settings, result, words),
    figures: experiment.figures(result, view),
    notes,
    charts,
    variants: withTruth(charts, experiment.charts(result, { ...view, truth: result.truth }).flat(), words),
    tables: [
      ...(experiment.tables?.(result, view) ?? []),
      toTableSpec(words.t(`lab.${name}.table`), resultTable(name, result, words.language), words),
      ...troubleTables(result, words),
    ],
    // The results table of these only sums up their series.
    files:
      'points' in result
        ? [
            {
              name: `${name}.csv`,
              text: tableToCsv(exportTable(name, result, words.language), words.language, words.rateUnit),
            },
          ]
        : [],
  }
}

export default experimentNames.map((name): RunView => ({
  job: experimentJobs[name],
  route: `/crawler/lab/${name}`,
  describe: (input, result, words) => describe(name, input, result as Result, words),
  // Operating a host is stated anew for each run.
  again: (input) => ({ ...(input as object), operator: [] }),
}))
