import { csvLine } from '#shared/csv.ts'
import { type Column, type TableSpec, tableToCsv } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { titleOf } from '../algorithm-choice.ts'
import { sizesUpTo } from './check.ts'
import { type GradeResult, type GradeRow, growthSizes, hasCounts, labelOf, standingOf } from './grade.ts'
import { describeFindings, findingText } from './grade-view.ts'
import { properties, type Property, type Verdicts } from './verify.ts'
import { gistOf } from './verify-view.ts'

export const verdictsAt = (row: GradeRow, size: number): Verdicts | undefined =>
  row.sizes.find((found) => found.size === size)
export const sizeText = (verdicts: Verdicts | undefined, { t }: Wording): string | undefined =>
  verdicts && t(`grading.cells.${gistOf(verdicts)}`)

/** For a terminal, where the window has a sign. */
const marks = { holds: 'ok', unknown: '?', safety: 'S', liveness: 'L', both: 'S+L' }

/** Which columns each place has. The CSV's are documented. */
const layouts = {
  window: ['label', 'finding', 'sizes', 'ratio'],
  command: ['label', 'verdicts', 'sizes', 'ratio', 'reference', 'ends'],
  counts: ['label', 'reference', 'counts'],
  csv: [
    'file',
    'name',
    'verdicts',
    'verdictsBySize',
    'messages',
    'referenceName',
    'ratio',
    'findings',
    'error',
    'group',
    'ends',
  ],
} as const
type Layout = keyof typeof layouts
type GradeColumn = Column<GradeRow>

/** For a word that the catalogue has as a title. */
const lower = (key: string, { t }: Wording): string => t(key).toLowerCase()

function verdictColumn(property: Property, words: Wording): GradeColumn {
  const value = (row: GradeRow): string =>
    standingOf(row) === 'ungraded'
      ? lower('grading.standings.ungraded', words)
      : words.t(`verifier.verdicts.${row[property]}`)
  const text = (row: GradeRow): string => (standingOf(row) === 'error' ? lower('grading.error', words) : value(row))
  return { key: property, title: words.t(`verifier.properties.${property}`), value, text }
}

/** Both verdicts on the rings of one size. */
function sizeColumn(size: number, words: Wording): GradeColumn {
  const value = (row: GradeRow): string | undefined => sizeText(verdictsAt(row, size), words)
  const text = (row: GradeRow): string => {
    const verdicts = verdictsAt(row, size)
    return verdicts ? marks[gistOf(verdicts)] : '–'
  }
  return { key: `size${size}`, title: `n=${size}`, value, text, width: 0.5 }
}

function verdictAtSizeColumn(property: Property, size: number, { t }: Wording): GradeColumn {
  const value = (row: GradeRow): string | undefined => {
    const verdicts = verdictsAt(row, size)
    return verdicts && t(`verifier.verdicts.${verdicts[property]}`)
  }
  return { key: property + size, title: `${t(`verifier.properties.${property}`)} n=${size}`, value }
}

/** The file's messages at each size, then the reference's. */
function messageColumns({ t }: Wording): GradeColumn[] {
  const titles = { messages: t('grading.csv.messages'), referenceMessages: t('verifier.settings.reference.label') }
  return growthSizes.flatMap((size, at) =>
    (['messages', 'referenceMessages'] as const).map((key): GradeColumn => ({
      key: key + size,
      title: `${titles[key]} n=${size}`,
      value: ({ growth }) => growth?.points[at][key],
    })),
  )
}

/** The same, with both in one cell. */
export function countColumns(words: Wording): GradeColumn[] {
  return growthSizes.map((size, at) => ({
    key: `count${size}`,
    title: `n = ${size}`,
    value: ({ growth }) => growth?.points[at].messages,
    text({ growth }) {
      const { messages = null, referenceMessages = 0 } = growth?.points[at] ?? {}
      return messages === null ? '–' : `${words.number(messages, 0)} / ${words.number(referenceMessages, 0)}`
    },
  }))
}

/** Each of `sizes` has a column. The widths hold the longest words of each language. */
export function gradeTable(
  layout: Layout,
  rows: readonly GradeRow[],
  sizes: number[],
  words: Wording,
): TableSpec<GradeRow> {
  const { t } = words
  const columns: Record<(typeof layouts)[Layout][number], Omit<GradeColumn, 'key'> | GradeColumn[]> = {
    label: { title: t('grading.file'), value: labelOf, width: 2.4 },
    file: { title: t('grading.file'), value: ({ file }) => file },
    name: { title: t('election.settings.algorithm.label'), value: ({ name }) => name },
    group: { title: t('grading.csv.group'), value: ({ group }) => group },
    finding: { title: t('grading.finding'), value: (row) => findingText(row, words), width: 1.8 },
    findings: { title: t('grading.csv.findings'), value: (row) => describeFindings(row, words).join(' ') },
    error: { title: t('grading.error'), value: ({ problem }) => problem && words.explain(problem) },
    verdicts: properties.map((property) => verdictColumn(property, words)),
    sizes: sizes.map((size) => sizeColumn(size, words)),
    verdictsBySize: sizes.flatMap((size) => properties.map((property) => verdictAtSizeColumn(property, size, words))),
    messages: messageColumns(words),
    counts: countColumns(words),
    reference: {
      title: t('verifier.settings.reference.label'),
      // A file whose messages were not counted is held against nothing.
      value: (row) => (row.growth && hasCounts(row) ? titleOf(row.growth.reference, words) : null),
      width: 1.8,
    },
    referenceName: { title: t('verifier.settings.reference.label'), value: ({ growth }) => growth?.reference },
    ratio: {
      title: t(layout === 'csv' ? 'grading.csv.ratio' : 'grading.ratio'),
      value: ({ growth }) => growth?.ratio,
      text: ({ growth }) => (growth?.ratio ? `× ${words.number(growth.ratio, 2)}` : '–'),
      numeric: true,
    },
    ends: {
      title: t('grading.ends'),
      value: ({ ends }) => (typeof ends === 'boolean' ? lower(ends ? 'ui.yes' : 'ui.no', words) : null),
    },
  }
  return {
    title: t(layout === 'counts' ? 'grading.growthTable' : 'grading.verdicts'),
    columns: layouts[layout].flatMap((key) => (Array.isArray(columns[key]) ? columns[key] : { key, ...columns[key] })),
    rows,
  }
}

export function gradeCsv({ rows, total, maxSize }: GradeResult, words: Wording): string {
  const csv = tableToCsv(gradeTable('csv', rows, sizesUpTo(maxSize), words), words)
  if (rows.length === total) return csv
  // The first release kept no row for a file that a cancelled grading had not reached.
  const ungraded = lower('grading.standings.ungraded', words)
  const unlisted = words.t('grading.csv.missing', { count: total - rows.length })
  return csv + csvLine([unlisted, null, ungraded, ungraded], words.language)
}
