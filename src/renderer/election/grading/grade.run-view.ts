import type { RunView } from '#renderer/history/run-view.ts'
import { baseName } from '#renderer/shell/files.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { countOf, gradeJob, type GradeRow, gradeSettings, hasCounts } from '#shared/election/verifier/grade.ts'
import { gradeTable } from '#shared/election/verifier/grade-table.ts'
import { gradeNotes } from '#shared/election/verifier/grade-view.ts'
import { settingFacts } from '#shared/settings/display.ts'
import { counterexampleFile } from '../editor/verdict/counterexample-file.ts'
import { growthChart, sizesTable, tallies } from './grade-display.ts'

function filesOf({ file, source, counterexamples }: GradeRow): { name: string; text: string }[] {
  const sources = source === null ? [] : [{ name: file.replace(/[/\\]/g, '-'), text: source }]
  return [...sources, ...counterexamples.map(counterexampleFile)]
}

export default {
  job: gradeJob,
  route: '/election/grading',
  describe(input, { rows, total, maxSize }, words) {
    const asked = gradeJob.input.parse(input)
    const [first, ...others] = asked.paths.map(baseName)
    const reference = asked.reference
      ? titleOf(asked.reference, words)
      : words.t('verifier.settings.reference.placeholder')
    const tags = asked.tags ?? words.t('verifier.settings.tags.placeholder')
    const correct = countOf(rows, 'holds')
    // The first release kept no row for a file that a cancelled grading had not reached.
    const ungraded = total - rows.length + countOf(rows, 'ungraded')
    const headline = words.t('grading.headline', { count: correct, total: total - ungraded, size: maxSize })
    return {
      title: words.t('grading.runTitle', { name: others.length > 0 ? `${first}…` : first }),
      headline: ungraded > 0 ? `${headline} · ${words.t('grading.ungraded', { count: ungraded })}` : headline,
      tone: correct === total ? 'good' : 'warning',
      settings: [
        { label: words.t('grading.submissions'), value: [first, ...others].join(', ') },
        ...settingFacts(gradeSettings, { ...asked, reference, tags }, words),
      ],
      figures: tallies(rows, words),
      notes: gradeNotes(rows, words),
      charts: rows.some(hasCounts) ? [growthChart(rows, words)] : [],
      tables: [
        gradeTable('window', rows, [], words),
        sizesTable(rows, words),
        gradeTable('counts', rows.filter(hasCounts), [], words),
      ],
      files: rows.flatMap(filesOf),
    }
  },
} satisfies RunView<typeof gradeJob>
