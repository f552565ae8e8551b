import { titleOf } from '#shared/election/algorithm-choice.ts'
import { countOf, type GradeRow, growthSizes, hasCounts, labelOf, standings } from '#shared/election/verifier/grade.ts'
import { sizeText } from '#shared/election/verifier/grade-table.ts'
import { verdictTones } from '#shared/election/verifier/verify-view.ts'
import type { ChartSpec, Series } from '#shared/view/chart.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'

export const standingTones = { ...verdictTones, endless: 'bad', error: 'bad', ungraded: 'warning' } as const

interface SizesRow {
  label: string
  sizes: string
  verdict?: string
}

/** The verdicts in words: a row for each of a file's, with the sizes that have it. */
export function sizesTable(rows: readonly GradeRow[], words: Wording): TableSpec<SizesRow> {
  return {
    title: words.t('verifier.bySize'),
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
      label: words.t('grading.referenceSeries', { name: titleOf(name, words) }),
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
