import { type GradeRow, growthSizes } from '../../../shared/verifier/grade.ts'
import type { Wording } from '../../platform/wording.ts'
import type { ChartSpec, Series } from '../../ui/chart/chart-spec.ts'
import type { Fact } from '../../ui/fact.ts'
import type { Column, TableSpec } from '../../ui/table/table-spec.ts'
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

export function findingText({ problem, counterexamples }: GradeRow, words: Wording): string {
  const line = lineOfProblem(problem)
  if (problem) return line ? words.t('grading.errorAt', { line: String(line) }) : words.t('grading.error')
  return counterexamples.map(({ kind }) => words.t(`grading.kinds.${kind}`)).join(', ')
}

/** The folder or archive that every file is in, which the table need not repeat. */
function commonFolder(rows: readonly GradeRow[]): string {
  const folder = /^[^/]*\//.exec(rows[0]?.file ?? '')?.[0] ?? ''
  return rows.every(({ file }) => file.startsWith(folder)) ? folder : ''
}

/** The screen draws each size's verdict as a sign, which needs less width than its words. */
export function verdictTable(
  rows: readonly GradeRow[],
  maxSize: number,
  words: Wording,
  sizeWidth = 1.1,
): TableSpec<GradeRow> {
  const skipped = commonFolder(rows).length
  const columns: Column<GradeRow>[] = [
    { key: 'file', title: words.t('grading.file'), value: ({ file }) => file.slice(skipped), width: 1.7 },
    ...sizesUpTo(maxSize).map((size) => ({
      key: `size${size}`,
      title: `n=${size}`,
      value: (row: GradeRow) => sizeText(verdictsAt(row, size), words),
      width: sizeWidth,
    })),
    {
      key: 'ratio',
      title: words.t('grading.ratio'),
      value: ({ growth }) => growth?.ratio,
      text: ({ growth }) => (growth?.ratio ? `× ${words.number(growth.ratio, 2)}` : '–'),
      numeric: true,
      width: 1,
    },
    { key: 'finding', title: words.t('grading.finding'), value: (row) => findingText(row, words), width: 1.5 },
  ]
  return { title: words.t('grading.verdicts'), columns, rows }
}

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
      { key: 'file', title: words.t('grading.file'), value: ({ file }) => file, width: 2 },
      {
        key: 'reference',
        title: words.t('grading.reference'),
        value: ({ growth }) => growth && titleOfChoice(growth.reference),
      },
      ...bySize,
    ],
    rows: rows.filter(({ growth }) => growth),
  }
}

const paletteSize = 8

/** Each of a few files, and the references that they are held against, dashed. */
export function growthChart(rows: readonly GradeRow[], words: Wording): ChartSpec {
  const all = rows.flatMap(({ file, growth }) => (growth ? [{ file, ...growth }] : []))
  const measured = all.slice(0, paletteSize)
  const references = new Map(measured.map(({ reference, points }) => [reference, points]))
  const series: Series[] = [
    ...measured.map(({ file, points }, colour): Series => {
      const counted = points.flatMap(({ size, messages }) => (messages === null ? [] : [{ x: size, y: messages }]))
      return { label: file, kind: 'line', markers: true, colour, points: counted }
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

export type Grade = ReturnType<typeof overallVerdict> | 'error'
export const gradeOf = (row: GradeRow): Grade => (row.problem ? 'error' : overallVerdict(row))
export const countOf = (rows: readonly GradeRow[], grade: Grade): number =>
  rows.filter((row) => gradeOf(row) === grade).length

export function tallies(rows: readonly GradeRow[], words: Wording): Fact[] {
  const tones = { ...verdictTones, error: 'bad' } as const
  return (['holds', 'violated', 'unknown', 'error'] as const).map((grade) => {
    const count = countOf(rows, grade)
    return {
      label: words.t(`grading.tally.${grade}`),
      value: words.number(count),
      tone: count ? tones[grade] : undefined,
    }
  })
}
