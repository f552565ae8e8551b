import { type GradeRow, growthSizes } from '#shared/election/verifier/grade.ts'
import { countOf, labelOf, standingOf, standings } from '#shared/election/verifier/standing.ts'
import type { Problem } from '#shared/problem.ts'
import type { ChartSpec, Series } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Column, TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { titleOfChoice } from '../common/algorithm-options.ts'
import { lineOfProblem, overallVerdict, verdictTones } from '../editor/verdict/verdict-words.ts'

type SizeVerdicts = GradeRow['sizes'][number]

export const sizesUpTo = (maxSize: number): number[] => Array.from({ length: maxSize - 1 }, (_, at) => at + 2)
export const verdictsAt = (row: GradeRow, size: number): SizeVerdicts | undefined =>
  row.sizes.find((found) => found.size === size)

/** One word for both properties, which names the one that is violated. */
export function sizeText(verdicts: SizeVerdicts | undefined, words: Wording): string | undefined {
  if (!verdicts) return undefined
  const { safety, liveness } = verdicts
  if (safety === 'violated') return words.t(liveness === 'violated' ? 'grading.cells.both' : 'grading.cells.safety')
  return words.t(`grading.cells.${liveness === 'violated' ? 'liveness' : overallVerdict(verdicts)}`)
}

export const standingTones = { ...verdictTones, endless: 'bad', error: 'bad', ungraded: 'warning' } as const

function errorText(problem: Problem, words: Wording): string {
  const line = lineOfProblem(problem)
  if (line) return words.t('grading.errorAt', { line: String(line) })
  if (problem.code.startsWith('grade-')) return words.t('grading.nothingToGrade')
  return words.t(problem.code.startsWith('archive-') ? 'grading.unopened' : 'grading.error')
}

export function findingText(row: GradeRow, words: Wording): string {
  const standing = standingOf(row)
  const kinds = row.counterexamples.map(({ kind }) => words.t(`grading.kinds.${kind}`))
  if (kinds.length > 0) return kinds.join(', ')
  return standing === 'error' && row.problem ? errorText(row.problem, words) : words.t(`grading.standings.${standing}`)
}

/** The widths hold the longest words of each language. Each of `sizes` has room for a sign. */
export function verdictTable(rows: readonly GradeRow[], sizes: number[], words: Wording): TableSpec<GradeRow> {
  const columns: Column<GradeRow>[] = [
    { key: 'file', title: words.t('grading.file'), value: labelOf, width: 2.4 },
    { key: 'finding', title: words.t('grading.finding'), value: (row) => findingText(row, words), width: 1.8 },
    ...sizes.map((size) => ({
      key: `size${size}`,
      title: `n=${size}`,
      value: (row: GradeRow) => sizeText(verdictsAt(row, size), words),
      width: 0.5,
    })),
    {
      key: 'ratio',
      title: words.t('grading.ratio'),
      value: ({ growth }) => growth?.ratio,
      text: ({ growth }) => (growth?.ratio ? `× ${words.number(growth.ratio, 2)}` : '–'),
      numeric: true,
      width: 1,
    },
  ]
  return { title: words.t('grading.verdicts'), columns, rows }
}

interface SizesRow {
  label: string
  sizes: string
  verdict?: string
}

/** The verdicts in words: a row for each of a file's, with the sizes that have it. */
export function sizesTable(rows: readonly GradeRow[], words: Wording): TableSpec<SizesRow> {
  return {
    title: words.t('grading.bySize'),
    columns: [
      { key: 'file', title: words.t('grading.file'), value: ({ label }) => label, width: 2.4 },
      { key: 'verdict', title: words.t('grading.finding'), value: ({ verdict }) => verdict, width: 1.8 },
      { key: 'sizes', title: words.t('grading.sizes'), value: ({ sizes }) => sizes, width: 1.8 },
    ],
    rows: rows.flatMap((row) =>
      [...Map.groupBy(row.sizes, (verdicts) => sizeText(verdicts, words))].map(([verdict, alike]) => ({
        label: labelOf(row),
        sizes: alike.map(({ size }) => size).join(', '),
        verdict,
      })),
    ),
  }
}

export const hasCounts = ({ growth }: GradeRow): boolean => !!growth?.points.some(({ messages }) => messages !== null)

export function growthTable(rows: readonly GradeRow[], words: Wording): TableSpec<GradeRow> {
  const bySize = growthSizes.map((size, at): Column<GradeRow> => {
    const text = ({ growth }: GradeRow): string => {
      const { messages, referenceMessages } = growth?.points[at] ?? {}
      return [messages, referenceMessages].map((count) => words.number(count ?? 0, 0)).join(' / ')
    }
    const value = ({ growth }: GradeRow): number | undefined => growth?.points[at].messages ?? undefined
    return {
      key: `size${size}`,
      title: `n = ${size}`,
      value,
      text: (row) => (value(row) === undefined ? '–' : text(row)),
    }
  })
  return {
    title: words.t('grading.growthTable'),
    columns: [
      { key: 'file', title: words.t('grading.file'), value: labelOf, width: 2.4 },
      {
        key: 'reference',
        title: words.t('grading.reference'),
        value: ({ growth }) => growth && titleOfChoice(growth.reference),
        width: 1.8,
      },
      ...bySize,
    ],
    rows: rows.filter(hasCounts),
  }
}

const paletteSize = 8

/** Each of a few files, and the references that they are held against, dashed. */
export function growthChart(rows: readonly GradeRow[], words: Wording): ChartSpec {
  const all = rows.filter(hasCounts).flatMap((row) => (row.growth ? [{ label: labelOf(row), ...row.growth }] : []))
  const measured = all.slice(0, paletteSize)
  const references = new Map(measured.map(({ reference, points }) => [reference, points]))
  const series: Series[] = [
    ...measured.map(({ label, points }, colour): Series => {
      const counted = points.flatMap(({ size, messages }) => (messages === null ? [] : [{ x: size, y: messages }]))
      return { label, kind: 'line', markers: true, colour, points: counted }
    }),
    ...[...references].map(([name, points]): Series => ({
      label: words.t('grading.referenceSeries', { name: titleOfChoice(name) }),
      kind: 'line',
      dashed: true,
      colour: 'text-muted',
      points: points.map(({ size, referenceMessages }) => ({ x: size, y: referenceMessages })),
    })),
  ]
  return {
    id: 'grading-growth',
    title: words.t(all.length > paletteSize ? 'grading.growthOfFirst' : 'grading.growth', { count: paletteSize }),
    x: { title: words.t('grading.sizeAxis'), ticks: growthSizes },
    y: { title: words.t('grading.messageAxis') },
    series,
  }
}

export function tallies(rows: readonly GradeRow[], words: Wording): Fact[] {
  return standings.flatMap((standing) => {
    const count = countOf(rows, standing)
    if (count === 0 && (standing === 'endless' || standing === 'ungraded')) return []
    const tone = count ? standingTones[standing] : undefined
    return [{ label: words.t(`grading.tally.${standing}`), value: words.number(count), tone }]
  })
}
