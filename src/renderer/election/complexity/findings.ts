import { titleOf } from '#shared/election/algorithm-choice.ts'
import { assumptionTitle, brokenAssumptions } from '#shared/election/assumptions.ts'
import { caseOf, conditionsOf } from '#shared/election/expected.ts'
import { choiceOf, failureKinds, type Measurements, type SweepRow } from '#shared/election/sweep.ts'
import type { Wording } from '#shared/wording.ts'
import { type Dimension, placeOf, type RowSeries, seriesOf } from './series.ts'

const maxFindings = 12
const maxFactorError = 0.1

/** What each doubling of the ring multiplies the messages by, unless the means are too uncertain to tell. */
function doublingFactor(from: SweepRow, to: SweepRow): number | undefined {
  const doublings = Math.log2(to.size / from.size)
  const errors = [from, to].map(({ messagesMargin, meanMessages }) => (messagesMargin ?? Infinity) / meanMessages)
  const telling = Math.hypot(...errors) / doublings <= maxFactorError
  return telling ? (to.meanMessages / from.meanMessages) ** (1 / doublings) : undefined
}

function findingOf({ label, rows }: RowSeries, across: Dimension, words: Wording): string {
  const [first, middle, last] = [0, (rows.length - 1) >> 1, rows.length - 1].map((index) => rows[index])
  const [from = 0, to = 0] = [placeOf(first, across), placeOf(last, across)]
  const values = {
    label,
    from,
    to,
    size: last.size,
    firstMessages: first.meanMessages,
    lastMessages: last.meanMessages,
    firstPhases: first.meanPhases,
    lastPhases: last.meanPhases,
  }
  if (from !== to && across !== 'size') return words.t(`complexity.findings.${across}`, values)
  const factor = from !== to && doublingFactor(middle, last)
  if (!factor) return words.t('complexity.findings.single', values)
  return words.t('complexity.findings.size', { ...values, from: middle.size, factor: words.number(factor, 1) })
}

/** What each curve says. A row has a true mean only once all of its runs were made, and none was stopped. */
export function findingsOf({ sweep, rows }: Measurements, across: Dimension, words: Wording): string[] {
  const whole = rows.filter(({ runs, unfinished }) => runs === sweep.runs && unfinished === 0)
  const series = seriesOf({ sweep, rows: whole }, across, words)
  const count = series.length - maxFindings
  return [
    ...series.slice(0, maxFindings).map((one) => findingOf(one, across, words)),
    ...(count > 0 ? [words.t('complexity.findings.more', { count })] : []),
  ]
}

/** Why a curve is missing from the charts, is cut short or is level. */
export function chartNotes({ sweep, rows }: Measurements, across: Dimension, words: Wording): string[] {
  const brokenIn = (row: SweepRow): string[] =>
    brokenAssumptions(conditionsOf(caseOf(sweep, row))).map((name) => assumptionTitle(name, words))
  const untheorised = rows.filter((row) => typeof choiceOf(sweep, row) === 'string' && brokenIn(row).length > 0)
  const list = (items: string[]): string => [...new Set(items)].join(', ')
  const names = list(untheorised.map((row) => titleOf(choiceOf(sweep, row), words)))
  const assumptions = list(untheorised.flatMap(brokenIn))
  const smallest = Math.min(...sweep.sizes)
  return [
    names && words.t('complexity.notes.noTheory', { names, assumptions }),
    rows.some((row) => placeOf(row, across) === undefined) && words.t(`complexity.notes.level.${across}`),
    sweep.initiators.some((count) => typeof count === 'number' && count > smallest) &&
      words.t('complexity.notes.smallRings'),
  ].flatMap((note) => note || [])
}

/** The runs that did not end with one leader, by kind. */
export function failureNotes(rows: SweepRow[], words: Wording): string[] {
  return failureKinds.flatMap((kind) => {
    const count = rows.reduce((sum, row) => sum + row[kind], 0)
    return count > 0 ? [words.t(`complexity.failures.${kind}`, { count })] : []
  })
}

export const runsIn = (rows: SweepRow[]): number => rows.reduce((sum, { runs }) => sum + runs, 0)

export function totalsOf(rows: SweepRow[], words: Wording): string {
  const messages = Math.round(rows.reduce((sum, { runs, meanMessages }) => sum + runs * meanMessages, 0))
  return words.t('complexity.totals', { count: runsIn(rows), messages })
}
