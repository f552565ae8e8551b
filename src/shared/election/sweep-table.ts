import type { Column, TableSpec } from '../view/table.ts'
import type { Wording } from '../wording.ts'
import { titleOf } from './algorithm-choice.ts'
import { caseOf, theoryFields } from './expected.ts'
import { choiceOf, failureKinds, failuresOf, type Measurements, type SweepInitiators, type SweepRow } from './sweep.ts'
import type { Measure } from './theory.ts'

export function meanOf(row: SweepRow, measure: Measure): { mean: number; margin: number | null } {
  if (measure === 'messages') return { mean: row.meanMessages, margin: row.messagesMargin }
  if (measure === 'time') return { mean: row.meanTime, margin: row.timeMargin }
  return { mean: row.meanPhases, margin: row.phasesMargin }
}

/** "21.7 ± 0.18". Runs that were stopped would have cost more. */
export function meanText(row: SweepRow, measure: Measure, words: Wording): string {
  const { mean, margin } = meanOf(row, measure)
  const spread = margin ? ` ± ${words.number(Number(margin.toPrecision(2)))}` : ''
  return `${row.unfinished > 0 ? '≥ ' : ''}${words.number(mean)}${spread}`
}

export const initiatorsText = (initiators: SweepInitiators, words: Wording): string =>
  typeof initiators === 'number' ? String(initiators) : words.t(`complexity.settings.initiators.options.${initiators}`)

/** A column, where it is more than a field's number, and whether the short table has it. */
type Description = Partial<Column<SweepRow>> & { shown?: boolean }

/** In the order of the CSV files' columns. */
function describeFields({ sweep, rows }: Measurements, words: Wording): Record<keyof SweepRow, Description> {
  const mean = (measure: Measure, width: number): Description => ({
    shown: true,
    width,
    text: (row) => meanText(row, measure, words),
  })
  return {
    algorithm: { shown: true, value: (row) => titleOf(choiceOf(sweep, row), words), numeric: false, width: 1.8 },
    size: { shown: true, width: 0.8 },
    tags: { shown: rows.some(({ tags }) => tags !== null), width: 0.7 },
    ids: {
      shown: rows.some(({ ids }) => ids && ids !== 'random'),
      value: ({ ids }) => ids && words.t(`complexity.settings.ids.options.${ids}`),
      numeric: false,
      width: 1.3,
    },
    initiators: {
      shown: rows.some(({ initiators }) => initiators !== 'all'),
      text: ({ initiators }) => initiatorsText(initiators, words),
      width: 1.1,
    },
    runs: { shown: rows.some(({ runs }) => runs !== sweep.runs) },
    meanMessages: mean('messages', 1.6),
    messagesMargin: {},
    minMessages: {},
    maxMessages: {},
    theoryMessages: {
      shown: rows.some(({ theoryMessages }) => theoryMessages !== null),
      text: ({ theoryMessages: value, theoryMark }) =>
        value === null ? '–' : [theoryMark, words.number(value)].join('\u202f').trim(),
    },
    meanTime: mean('time', 1.3),
    timeMargin: {},
    meanPhases: mean('phases', 1.3),
    phasesMargin: {},
    unsafe: {},
    leaderless: {},
    unfinished: {},
    failingSeed: { text: ({ failingSeed }) => String(failingSeed ?? '–') },
    theoryMark: {},
  }
}

interface FullTable extends TableSpec<SweepRow> {
  columns: (Column<SweepRow> & { key: keyof SweepRow; shown?: boolean })[]
}

/** Every field of every row, for a CSV file. */
export function fullTable({ sweep, rows: stored }: Measurements, words: Wording): FullTable {
  // A run kept in History may hold an older estimate.
  const rows = stored.map((row) => ({ ...row, ...theoryFields(caseOf(sweep, row)) }))
  const fields = Object.entries(describeFields({ sweep, rows }, words)) as [keyof SweepRow, Description][]
  const columns = fields.map(([key, description]) => ({
    title: words.t(`complexity.columns.${key}`),
    value: (row: SweepRow) => row[key],
    numeric: true,
    ...description,
    key,
  }))
  return { title: words.t('complexity.table'), columns, rows }
}

/**
 * Each mean beside its margin, without the columns that say the same in every row. Failed runs are one count, or where
 * there is room to be `detailed`, a count of each kind and a seed that replays one.
 */
export function sweepTable(measurements: Measurements, words: Wording, { detailed = false } = {}): TableSpec<SweepRow> {
  const { title, columns, rows } = fullTable(measurements, words)
  const details: string[] = [...failureKinds.filter((kind) => rows.some((row) => row[kind] > 0)), 'failingSeed']
  const failures = detailed
    ? columns.filter(({ key }) => details.includes(key))
    : [{ key: 'failures', title: words.t('complexity.columns.failures'), value: failuresOf, numeric: true }]
  return { title, columns: [...columns.filter(({ shown }) => shown), ...(rows.some(failuresOf) ? failures : [])], rows }
}
