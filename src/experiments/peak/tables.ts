import { type Column, type Table, tableOf } from '#shared/lab/table.ts'
import type { Language } from '#shared/language.ts'
import { peakLabels } from './labels.ts'
import { errorCauses, type PeakData } from './settings.ts'

type Point = PeakData['points'][number]

const columns: Column<Point>[] = [
  [{ en: 'Time', fr: 'Temps' }, (point) => point.seconds, 'seconds'],
  [{ en: 'Opened', fr: 'Ouvertes' }, (point) => point.opened, 'number'],
  [{ en: 'Closed', fr: 'Fermées' }, (point) => point.closed, 'number'],
  [{ en: 'Active', fr: 'Actives' }, (point) => point.active, 'number'],
  [{ en: 'Maximum', fr: 'Maximum' }, (point) => point.maxOpen, 'number'],
  [{ en: 'Connections/s', fr: 'Connexions/s' }, (point) => point.connectionsPerSecond, 'number'],
  [{ en: 'Errors', fr: 'Erreurs' }, (point) => point.errors, 'number'],
]

/** About a dozen evenly spaced items, the last included. */
const aFew = <Item>(items: Item[]): Item[] =>
  items.filter((_, index) => (items.length - 1 - index) % Math.ceil(items.length / 12) === 0)

export const peakTable = ({ points }: PeakData, language: Language): Table => tableOf(aFew(points), language, columns)

export const peakExport = ({ points }: PeakData, language: Language): Table =>
  tableOf(points, language, [
    ...columns,
    ...errorCauses.map((cause): Column<Point> => [peakLabels[cause], (point) => point.errorsByCause[cause], 'number']),
  ])
