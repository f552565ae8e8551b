import { builtInNames, mayUseTags, nameOfChoice, titleOf } from '#shared/election/algorithm-choice.ts'
import { choiceOf, type Combination, type Measurements, type Sweep, type SweepRow } from '#shared/election/sweep.ts'
import type { Wording } from '#shared/wording.ts'

/** What can be put on the horizontal axis. */
const dimensions = ['size', 'tags', 'initiators'] as const
export type Dimension = (typeof dimensions)[number]

/** The rows that differ only along the horizontal axis, in its order; or one row that has no place on that axis. */
export interface RowSeries {
  label: string
  colour: number
  rows: SweepRow[]
}

/** Absent where the row has no place on that axis: no tags, or initiators drawn at random. */
export function placeOf(row: Combination, across: Dimension): number | undefined {
  const value = row[across] === 'all' ? row.size : row[across]
  return typeof value === 'number' ? value : undefined
}

/** The dimensions along which a sweep has several values, the richest first. It always holds one. */
export function dimensionsOf({ sizes, tags = [], initiators, algorithms }: Sweep): Dimension[] {
  const drawsTags = algorithms.some(mayUseTags)
  const lists = { size: sizes, tags: drawsTags ? tags : [], initiators: initiators.filter((item) => item !== 'random') }
  const count = (dimension: Dimension): number => new Set<unknown>(lists[dimension]).size
  const varied = dimensions.filter((dimension) => count(dimension) > 1).sort((one, other) => count(other) - count(one))
  return varied.length > 0 ? varied : ['size']
}

function labelOf(sweep: Sweep, row: SweepRow, across: Dimension, words: Wording): string {
  const { size, tags, ids, initiators } = row
  const varies = (list: unknown[] = []): boolean => new Set(list).size > 1
  const parts = [
    titleOf(choiceOf(sweep, row), words),
    across !== 'size' && varies(sweep.sizes) && `n = ${words.number(size)}`,
    across !== 'tags' && tags !== null && sweep.tags && words.t('complexity.series.tags', { count: tags }),
    ids !== null && varies(sweep.ids) && words.t(`complexity.series.ids.${ids}`),
    (across !== 'initiators' || initiators === 'random') &&
      varies(sweep.initiators) &&
      (typeof initiators === 'number'
        ? words.t('complexity.series.initiators', { count: initiators })
        : words.t(`complexity.series.${initiators}Initiate`)),
  ]
  return parts.filter(Boolean).join(', ')
}

export function seriesOf({ sweep, rows }: Measurements, across: Dimension, words: Wording): RowSeries[] {
  const groups = [...Map.groupBy(rows, (row) => labelOf(sweep, row, across, words))]
  // An algorithm keeps its colour from sweep to sweep, unless it has several series to tell apart.
  const names: string[] = [...new Set([...builtInNames, ...sweep.algorithms.map(nameOfChoice)])]
  const oneEach = new Set(rows.map(({ algorithm }) => algorithm)).size === groups.length
  return groups.map(([label, members], index) => ({
    label,
    colour: oneEach ? names.indexOf(members[0].algorithm) : index,
    rows: members.toSorted((one, other) => (placeOf(one, across) ?? 0) - (placeOf(other, across) ?? 0)),
  }))
}
