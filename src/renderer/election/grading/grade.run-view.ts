import { baseName } from '#renderer/shell/files.ts'
import { describeError, describeFindings } from '#shared/election/verifier/findings.ts'
import { gradeJob, type GradeRow } from '#shared/election/verifier/grade.ts'
import { countOf, labelOf, standingOf } from '#shared/election/verifier/standing.ts'
import type { RunView } from '#shared/view/run-view.ts'
import type { Wording } from '#shared/wording.ts'
import { titleOfChoice } from '../common/algorithm-options.ts'
import { counterexampleFile } from '../editor/verdict/verdict-words.ts'
import { searchFacts } from '../editor/verify/search-facts.ts'
import { growthChart, growthTable, hasCounts, sizesTable, tallies, verdictTable } from './grade-display.ts'

function notesOf(row: GradeRow, { language }: Wording): string[] {
  if (row.problem) return standingOf(row) === 'error' ? [describeError(row.problem, language)] : []
  return describeFindings(row, language).map((finding) => `${labelOf(row)} – ${finding}`)
}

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
        { label: words.t('grading.maxSize'), value: words.number(maxSize) },
        {
          label: words.t('grading.reference'),
          value: asked.reference ? titleOfChoice(asked.reference) : words.t('grading.automatic'),
        },
        ...searchFacts(asked, words),
      ],
      figures: tallies(rows, words),
      notes: rows.flatMap((row) => notesOf(row, words)),
      charts: rows.some(hasCounts) ? [growthChart(rows, words)] : [],
      tables: [verdictTable(rows, [], words), sizesTable(rows, words), growthTable(rows, words)],
      files: rows.flatMap(filesOf),
    }
  },
} satisfies RunView<typeof gradeJob>
