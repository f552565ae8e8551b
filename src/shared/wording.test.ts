import { expect, test } from 'vitest'
import { Wording } from './wording.ts'

// A key that is not in the catalogue stands for itself, so a text can be tried in its place.
function word(language, text, values, rateUnit?) {
  return new Wording({ language, rateUnit }).t(text, values).replace(/\s/g, ' ')
}

test.each([
  ['en', 0, '0 files'],
  ['en', 1, '1 file'],
  ['en', 1200, '1,200 files'],
  ['fr', 0, '0 file'],
  ['fr', 1.5, '1,5 file'],
  ['fr', 2, '2 files'],
])('in %s, a count of %d reads “%s”', (language, count, expected) =>
  expect(word(language, '{count} file | {count} files', { count })).toBe(expected),
)

test('a slot says what its number is', () => {
  const text = '{a:bytes}, {a:rate}, {b:seconds}, {b:percent}, {c}, {c:exact}, {d:ui.status}'
  const values = { a: 2 ** 21, b: 0.25, c: 1234.5678, d: 'cancelled' }
  expect(word('en', text, values)).toBe('2.1 MB, 2.1 Mbit/s, 250 ms, 25%, 1,235, 1,234.568, Cancelled')
  expect(word('fr', '{a:bytes}, {a:rate}, {b:percent}', values, 'Mibit/s')).toBe('2,1 Mo, 2 Mibit/s, 25 %')
})

test('a value stays text, whatever it holds', () => {
  expect(word('en', '{name} and {other}', { name: '{other} | $& @:ui.yes', other: 'b', count: 2 })).toBe(
    '{other} | $& @:ui.yes and b',
  )
})

test('a problem from a newer release is shown by its code', () => {
  const words = new Wording({ language: 'fr' })
  expect([words.problem({ code: 'new-kind' }), words.advice({ code: 'new-kind' })]).toEqual(['new-kind', undefined])
})
