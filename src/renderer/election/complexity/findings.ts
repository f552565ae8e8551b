import type { SweepRow } from '../../../shared/election/sweep.ts'
import type { Wording } from '../../platform/wording.ts'
import { type Dimension, type Measurements, placeOf, seriesOf } from './series.ts'

const maxFindings = 12

/** The exponent e for which messages go as nᵉ between two sizes. */
function exponentOf(from: SweepRow, to: SweepRow): number {
  return Math.log(to.meanMessages / from.meanMessages) / Math.log(to.size / from.size)
}

/** What each curve says, from its two ends. Rows with stopped runs have no true mean, and are left out. */
export function findingsOf(measurements: Measurements, across: Dimension, words: Wording): string[] {
  const rows = measurements.rows.filter(({ unfinished }) => unfinished === 0)
  return seriesOf({ ...measurements, rows }, across, words)
    .slice(0, maxFindings)
    .map(({ label, rows: series }) => {
      const [first, last] = [series[0], series[series.length - 1]]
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
      if (from === to) return words.t('complexity.findings.single', values)
      if (across !== 'size') return words.t(`complexity.findings.${across}`, values)
      const factor = words.number(2 ** exponentOf(series[Math.floor((series.length - 1) / 2)], last), 1)
      return words.t('complexity.findings.size', { ...values, factor })
    })
}

/** The runs that did not end with one leader, by kind. */
export function failureNotes(rows: SweepRow[], words: Wording): string[] {
  return (['unsafe', 'leaderless', 'unfinished'] as const).flatMap((kind) => {
    const count = rows.reduce((sum, row) => sum + row[kind], 0)
    return count > 0 ? [words.t(`complexity.failures.${kind}`, { count })] : []
  })
}

export const runsIn = (rows: SweepRow[]): number => rows.reduce((sum, { runs }) => sum + runs, 0)

export function messagesIn(rows: SweepRow[]): number {
  return Math.round(rows.reduce((sum, { runs, meanMessages }) => sum + runs * meanMessages, 0))
}
