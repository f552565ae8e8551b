import { expect, test } from 'vitest'
import { cellText, tableToCsv } from '#shared/view/table.ts'
import { english, Wording } from '#shared/wording.ts'
import { growthSizes } from './grade.ts'
import { gradeCsv, gradeTable } from './grade-table.ts'

const nothing = { name: null, source: null, sizes: [], counterexamples: [], growth: null, problem: null }
const failed = (problem) => ({ ...nothing, file: 'b.ts', safety: 'unknown', liveness: 'unknown', problem })
const rows = [
  {
    ...nothing,
    file: 'class.zip/ada/a.ts',
    label: 'ada/a.ts',
    group: 'ada',
    name: 'Mine',
    safety: 'violated',
    liveness: 'holds',
    sizes: [{ size: 2, safety: 'violated', liveness: 'holds' }],
    counterexamples: [{ kind: 'two-leaders', ids: [1, 2], initiators: [2], steps: 3, scenario: { size: 2 } }],
    growth: {
      reference: 'le-lann',
      points: growthSizes.map((size) => ({ size, messages: size + 0.5, referenceMessages: size })),
      ratio: 1.25,
    },
    ends: true,
  },
  failed({ code: 'algorithm-endless', values: { where: 'b.ts:7', line: 7 } }),
  failed({ code: 'grade-cancelled', values: { path: 'b.ts' } }),
]

function shown(layout) {
  const { columns } = gradeTable(layout, rows, [2], english)
  return rows.map((row) => columns.map((column) => cellText(column, row, english)).join('|'))
}

test('the command and the window tell a refuted file from a broken one and from one that was not graded', () => {
  expect(shown('command')).toEqual([
    'ada/a.ts|violated|holds|S|× 1.25|Le Lann|yes',
    'b.ts|error|error|–|–|–|–',
    'b.ts|not graded|not graded|–|–|–|–',
  ])
  expect(shown('window').map((line) => line.split('|')[1])).toEqual(['Two leaders', 'Error, line 7', 'Not graded'])
})

test('a reference has its title, in the hand-in’s CSV too, and only where messages were counted', () => {
  expect(tableToCsv(gradeTable('counts', [rows[0]], [], english), english)).toContain('ada/a.ts,Le Lann,4.5')
  const points = growthSizes.map((size) => ({ size, messages: null, referenceMessages: size }))
  const uncounted = { ...rows[0], growth: { reference: 'le-lann', points, ratio: null } }
  const column = gradeTable('command', [], [], english).columns.find(({ key }) => key === 'reference')
  expect(cellText(column, uncounted, english)).toBe('–')
})

test('the CSV has its documented columns, with plain numbers', () => {
  const lines = (words) => gradeCsv({ rows, total: 3, maxSize: 2 }, words).trim().split('\r\n')
  const counts = growthSizes.map((size) => `Messages n=${size},Reference n=${size}`).join()
  expect(lines(english).slice(0, 2)).toEqual([
    `File,Algorithm,Safety,Liveness,Safety n=2,Liveness n=2,${counts},Reference,Ratio to reference,Findings,Error,Group,Ends`,
    'class.zip/ada/a.ts,Mine,violated,holds,violated,holds,4.5,4,8.5,8,16.5,16,32.5,32,le-lann,1.25,' +
      '"Two leaders at step 3 (ids 1, 2, initiator at position 2).",,ada,yes',
  ])
  expect(lines(new Wording({ language: 'fr' }))[1]).toMatch(
    /;violée;vérifiée;4,5;.*;le-lann;1,25;"Deux élus.*;;ada;oui$/,
  )
})
