import type { RunDescription, RunView } from '#renderer/history/run-view.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import type { Run } from '#shared/lab/run.ts'
import { View } from '#shared/lab/view.ts'
import { settingFacts } from '#shared/settings/display.ts'
import { type ChartSpec, hasData } from '#shared/view/chart.ts'
import { tableToCsv } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { describeTarget, troubleTables } from './describe-run.ts'
import { experiments } from './experiments.ts'
import { profileFacts } from './testbed/profiles.ts'

/** Those of the charts to which the testbed's true values add something. */
function withTruth(plain: ChartSpec[], revealed: ChartSpec[], words: Wording): ChartSpec[] {
  const partsOf = ({ series, marks = [] }: ChartSpec): number => series.length + marks.length
  return revealed
    .filter((chart) => plain.some((own) => own.id === chart.id && partsOf(own) < partsOf(chart)))
    .map((chart) => ({ ...chart, id: `${chart.id}-true`, title: words.t('lab.withTruth', { title: chart.title }) }))
}

function describe(experiment: Experiment, input: unknown, run: Run, words: Wording): RunDescription {
  const { name, question } = experiment
  const { figures, charts, table, exported, moreTables } = experiment.view
  const settings = experiment.schema.parse(input)
  const view = new View(name, settings, words)
  const [headline = '', ...notes] = [...run.summary, ...run.notes].map(view.sentence)
  const drawn = charts(run, view).flat().filter(hasData)
  const target = describeTarget(settings, run, words)
  const place = run.truth ? words.t('lab.onTestbed', { preset: run.truth.preset }) : target
  return {
    title: `Q${question} ${view.text('name')} · ${place}`,
    headline,
    tone: run.notes.length > 0 ? 'warning' : undefined,
    settings: [
      { label: words.t('lab.target'), value: target },
      ...(run.truth ? profileFacts(settings.profile, words) : []),
      ...settingFacts(
        experiment.settings.filter(({ section }) => section !== 'target'),
        settings,
        words,
      ),
    ],
    figures: figures(run, view),
    notes,
    charts: drawn,
    variants: withTruth(drawn, charts(run, new View(name, settings, words, run.truth)).flat(), words),
    tables: [...(moreTables?.(run, view) ?? []), table(run, view), ...troubleTables(run, words)],
    files: exported ? [{ name: `${name}.csv`, text: tableToCsv(exported(run, view), words) }] : [],
  }
}

export default experiments.map((experiment): RunView => ({
  job: experiment.job,
  route: `/crawler/lab/${experiment.name}`,
  describe: (input, result, words) => describe(experiment, input, result as Run, words),
  // Operating a host is stated anew for each run.
  again: (input) => ({ ...(input as object), operator: [] }),
}))
