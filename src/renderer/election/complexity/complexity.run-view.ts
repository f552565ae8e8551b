import type { RunView } from '#renderer/history/run-view.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { modelFacts } from '#shared/election/run-facts.ts'
import { modelFields } from '#shared/election/scenario.ts'
import { failuresOf, type Sweep, sweepJob, sweepSettings } from '#shared/election/sweep.ts'
import { initiatorsText, sweepTable } from '#shared/election/sweep-table.ts'
import { settingFacts } from '#shared/settings/display.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'
import { acrossOf, chartedMeasures, otherViews, sweepChart, usualOptions } from './charts.ts'
import { chartNotes, failureNotes, findingsOf, runsIn, totalsOf } from './findings.ts'

function sweepFacts(sweep: Sweep, words: Wording): Fact[] {
  const worded = {
    algorithms: sweep.algorithms.map((choice) => titleOf(choice, words)),
    initiators: sweep.initiators.map((item) => initiatorsText(item, words)),
    seed: String(sweep.seed),
  }
  const own = sweepSettings.filter(({ key }) => !(key in modelFields))
  return [...settingFacts(own, { ...sweep, ...worded }, words), ...modelFacts(sweep, words)]
}

export default {
  job: sweepJob,
  route: '/election/complexity',
  again: (_input, { sweep }) => sweep,
  describe(_input, result, words) {
    const { sweep, rows, complete } = result
    const across = acrossOf(result, usualOptions)
    const failures = failureNotes(rows, words)
    const names = sweep.algorithms.map((choice) => titleOf(choice, words))
    const algorithms = names.length > 3 ? words.t('complexity.run.many', { count: names.length }) : names.join(', ')
    return {
      title: words.t(`complexity.run.${across}`, { algorithms }),
      headline: [totalsOf(rows, words), ...failures.slice(0, 1)].join(' · '),
      tone: failures.length > 0 ? 'bad' : complete ? 'good' : 'warning',
      settings: sweepFacts(sweep, words),
      figures: [
        { label: words.t('complexity.columns.runs'), value: words.number(runsIn(rows)) },
        {
          label: words.t('complexity.columns.failures'),
          value: words.number(rows.reduce((sum, row) => sum + failuresOf(row), 0)),
        },
      ],
      notes: [
        ...(complete ? [] : [words.t('complexity.partial')]),
        ...failures,
        ...findingsOf(result, across, words),
        ...chartNotes(result, across, words),
      ],
      charts: chartedMeasures.map((measure) => sweepChart(result, measure, usualOptions, words)),
      get variants() {
        return otherViews(result, words)
      },
      tables: [sweepTable(result, words)],
      files: sweep.algorithms.flatMap((choice) =>
        typeof choice === 'string' ? [] : [{ name: choice.name, text: choice.source }],
      ),
    }
  },
} satisfies RunView<typeof sweepJob>
