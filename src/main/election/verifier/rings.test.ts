import { expect, test } from 'vitest'
import { countRings, familiesOf, ringsOf } from './rings.ts'
import { upTo } from './test-support/ask.ts'

const orders = (ids) =>
  ids.length === 0 ? [[]] : ids.flatMap((id, at) => orders(ids.toSpliced(at, 1)).map((rest) => [id, ...rest]))
const leastRotation = (ids, initiators) => {
  const cells = ids.map((id, at) => `${id}${initiators[at] ? '*' : '.'}`)
  return cells.map((_, turn) => [...cells.slice(turn), ...cells.slice(0, turn)].join()).sort()[0]
}

test.each([2, 3, 4, 5, 6])('rings of %i are each listed once, up to rotation', (size) => {
  const sets = upTo(2 ** size - 1).map((bits) => upTo(size).map((position) => (bits >> (position - 1)) % 2 === 1))
  for (const anonymous of [false, true]) {
    const [family] = familiesOf(size, anonymous, {})
    const listed = [...ringsOf([family], size, size)].map(({ ids, initiators }) => leastRotation(ids, initiators))
    const all = (anonymous ? [upTo(size).fill(0)] : orders(upTo(size))).flatMap((ids) =>
      sets.map((set) => leastRotation(ids, set)),
    )
    expect(listed.toSorted()).toEqual([...new Set(all)].sort())
    expect(countRings(family, size)).toBe(listed.length)
  }
})

test.each([
  [{ initiators: [2] }, 24],
  [{ initiators: [1, 2, 3, 4] }, 6],
  [{ ids: [7, 3, 9, 1] }, 15],
  [{ ids: [7, 3, 9, 1], initiators: [1, 3] }, 1],
])('%j leaves %i rings', (given, count) => {
  const [family] = familiesOf(4, false, given)
  const distinct = new Set([...ringsOf([family], 4, 4)].map((ring) => JSON.stringify(ring)))
  expect([distinct.size, countRings(family, 4)]).toEqual([count, count])
})
