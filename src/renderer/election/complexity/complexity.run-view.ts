import { titleOf } from '#shared/election/algorithm-choice.ts'
import { failuresOf, type Sweep, sweepJob } from '#shared/election/sweep.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { RunView } from '#shared/view/run-view.ts'
import type { Wording } from '#shared/wording.ts'
import { modelFacts } from '../common/model-facts.ts'
import { acrossOf, measures, otherViews, sweepChart, usualOptions } from './charts.ts'
import { chartNotes, failureNotes, findingsOf, messagesIn, runsIn } from './findings.ts'
import { wordInitiators } from './form.ts'
import { sweepTable } from './table.ts'

function settingFacts(sweep: Sweep, words: Wording): Fact[] {
  const values = {
    algorithms: sweep.algorithms.map(titleOf).join(', '),
    sizes: sweep.sizes.join(', '),
    tags: sweep.tags?.join(', '),
    ids: sweep.ids.map((order) => words.t(`complexity.ids.${order}`)).join(', '),
    initiators: sweep.initiators.map((item) => wordInitiators(item, words)).join(', '),
    runs: words.number(sweep.runs),
    seed: String(sweep.seed),
  }
  return Object.entries(values).flatMap(([key, value]) =>
    value ? [{ label: words.t(`complexity.form.${key}`), value }] : [],
  )
}

export default {
  job: sweepJob,
  route: '/election/complexity',
  again: (_input, { sweep }) => sweep,
  describe(_input, result, words) {
    const { sweep, rows, complete } = result
    const across = acrossOf(result, usualOptions)
    const failures = failureNotes(rows, words)
    const totals = words.t('complexity.totals', { count: runsIn(rows), messages: messagesIn(rows) })
    const names = sweep.algorithms.map(titleOf)
    const algorithms = names.length > 3 ? words.t('complexity.run.many', { count: names.length }) : names.join(', ')
    return {
      title: words.t(`complexity.run.${across}`, { algorithms }),
      headline: [totals, ...failures.slice(0, 1)].join(' · '),
      tone: failures.length > 0 ? 'bad' : complete ? 'good' : 'warning',
      settings: [...settingFacts(sweep, words), ...modelFacts(sweep, words)],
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
      charts: measures.map((measure) => sweepChart(result, measure, usualOptions, words)),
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
