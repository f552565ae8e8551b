import { type CsvCell, toCsv } from '#shared/csv.ts'
import type { Language } from '#shared/language.ts'
import { fillTemplate } from '#shared/word-problem.ts'
import { describeError, describeFindings } from './findings.ts'
import { type GradeResult, type GradeRow, growthSizes } from './grade.ts'
import { standingOf } from './standing.ts'
import { describeVerdict } from './wording.ts'

const titles = {
  en: {
    first: ['File', 'Algorithm', 'Safety', 'Liveness'],
    verdicts: ['Safety n={size}', 'Liveness n={size}'],
    growth: ['Messages n={size}', 'Reference n={size}'],
    last: ['Reference', 'Ratio to reference', 'Findings', 'Error', 'Group', 'Ends'],
    ends: { true: 'yes', false: 'no' },
    ungraded: 'not graded',
    missing: 'Other files ({count})',
  },
  fr: {
    first: ['Fichier', 'Algorithme', 'Sûreté', 'Vivacité'],
    verdicts: ['Sûreté n={size}', 'Vivacité n={size}'],
    growth: ['Messages n={size}', 'Référence n={size}'],
    last: ['Référence', 'Rapport à la référence', 'Constats', 'Erreur', 'Groupe', 'Se termine'],
    ends: { true: 'oui', false: 'non' },
    ungraded: 'non noté',
    missing: 'Autres fichiers ({count})',
  },
}

export function gradeCsv({ rows, total, maxSize }: GradeResult, language: Language): string {
  const sizes = Array.from({ length: maxSize - 1 }, (_, at) => at + 2)
  const { first, verdicts, growth, last, ends, ungraded, missing } = titles[language]
  const bySize = (templates: string[], list: number[]): string[] =>
    list.flatMap((size) => templates.map((template) => fillTemplate(template, { size }, language)))
  const verdictCells = (found?: Pick<GradeRow, 'safety' | 'liveness'>): CsvCell[] =>
    [found?.safety, found?.liveness].map((verdict) => verdict && describeVerdict(verdict, language))

  const cellsOf = (row: GradeRow): CsvCell[] => [
    row.file,
    row.name,
    ...(standingOf(row) === 'ungraded' ? [ungraded, ungraded] : verdictCells(row)),
    ...sizes.flatMap((_, at) => verdictCells(row.sizes[at])),
    ...growthSizes.flatMap((_, at) => [row.growth?.points[at].messages, row.growth?.points[at].referenceMessages]),
    row.growth?.reference,
    row.growth?.ratio,
    describeFindings(row, language).join(' '),
    row.problem && describeError(row.problem, language),
    row.group,
    typeof row.ends === 'boolean' ? ends[`${row.ends}`] : null,
  ]
  const header = [...first, ...bySize(verdicts, sizes), ...bySize(growth, growthSizes), ...last]
  const unlisted = [fillTemplate(missing, { count: total - rows.length }, language), null, ungraded, ungraded]
  return toCsv([header, ...rows.map(cellsOf), ...(rows.length < total ? [unlisted] : [])], language)
}
