import { titleOf } from '#shared/election/algorithm-choice.ts'
import { type Measure, theoryFields } from '#shared/election/expected.ts'
import { failuresOf, type SweepRow } from '#shared/election/sweep.ts'
import type { Column, TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { wordInitiators } from './form.ts'
import { caseOf, choiceOf, meanOf, type Measurements } from './series.ts'

/** "21.7 ± 0.18". Runs that were stopped would have cost more. */
export function wordMean(row: SweepRow, measure: Measure, words: Wording): string {
  const { mean, margin } = meanOf(row, measure)
  const spread = margin ? ` ± ${words.number(Number(margin.toPrecision(2)))}` : ''
  return `${row.unfinished > 0 ? '≥ ' : ''}${words.number(mean)}${spread}`
}

function columnsOf({ sweep }: Measurements, words: Wording): Record<keyof SweepRow, Column<SweepRow>> {
  const fields =
    `algorithm size tags ids initiators runs meanMessages messagesMargin minMessages maxMessages theoryMessages
    meanTime timeMargin meanPhases phasesMargin unsafe leaderless unfinished failingSeed theoryMark`.split(
      /\s+/,
    ) as (keyof SweepRow)[]
  const special: Partial<Record<keyof SweepRow, Partial<Column<SweepRow>>>> = {
    algorithm: { value: (row) => titleOf(choiceOf(sweep, row)), numeric: false, width: 1.8 },
    ids: { value: ({ ids }) => ids && words.t(`complexity.ids.${ids}`), numeric: false, width: 1.3 },
    initiators: { text: ({ initiators }) => wordInitiators(initiators, words), width: 1.1 },
    theoryMessages: {
      text: ({ theoryMessages: value, theoryMark }) =>
        value === null ? '–' : [theoryMark, words.number(value)].join('\u202f').trim(),
    },
    size: { width: 0.8 },
    tags: { width: 0.7 },
  }
  const columns = fields.map((key) => {
    const title = words.t(`complexity.columns.${key}`)
    return [key, { key, title, value: (row: SweepRow) => row[key], numeric: true, ...special[key] }]
  })
  return Object.fromEntries(columns) as Record<keyof SweepRow, Column<SweepRow>>
}

/** The theory is worked out afresh, since a run kept in History may hold an older estimate. */
const rowsOf = ({ sweep, rows }: Measurements): SweepRow[] =>
  rows.map((row) => ({ ...row, ...theoryFields(caseOf(sweep, row)) }))

/** Every field of every row, for the CSV file. */
export function fullTable(measurements: Measurements, words: Wording): TableSpec<SweepRow> {
  const columns = Object.values(columnsOf(measurements, words))
  return { title: words.t('complexity.table'), columns, rows: rowsOf(measurements) }
}

/** Each mean beside its margin, without the columns that say the same in every row. */
export function sweepTable(measurements: Measurements, words: Wording): TableSpec<SweepRow> {
  const rows = rowsOf(measurements)
  const all = columnsOf(measurements, words)
  const mean = (column: Column<SweepRow>, measure: Measure, width: number): Column<SweepRow> => ({
    ...column,
    width,
    text: (row) => wordMean(row, measure, words),
  })
  const failures = { key: 'failures', title: words.t('complexity.columns.failures'), value: failuresOf, numeric: true }
  const columns = [
    all.algorithm,
    all.size,
    rows.some(({ tags }) => tags !== null) && all.tags,
    rows.some(({ ids }) => ids && ids !== 'random') && all.ids,
    rows.some(({ initiators }) => initiators !== 'all') && all.initiators,
    rows.some(({ runs }) => runs !== measurements.sweep.runs) && all.runs,
    mean(all.meanMessages, 'messages', 1.6),
    rows.some(({ theoryMessages }) => theoryMessages !== null) && all.theoryMessages,
    mean(all.meanTime, 'time', 1.3),
    mean(all.meanPhases, 'phases', 1.3),
    rows.some(failuresOf) && failures,
  ]
  return { title: words.t('complexity.table'), columns: columns.filter((column) => column !== false), rows }
}
