import { expect, test } from 'vitest'
import * as z from 'zod'
import { findProblem } from '../validate.ts'
import { english, Wording } from '../wording.ts'
import { fromUnit, inUnit, settingFacts, valueText, withLabel } from './display.ts'
import { defaultOf, optionsOf, rangeOf, settingsOf, settingsUnder } from './setting.ts'

const setting = settingsUnder('some.prefix')
const ofKind = (kind) => settingsOf({ value: setting(z.number(), { kind }) })[0]
const binary = new Wording({ language: 'fr', rateUnit: 'Mibit/s' })

test('settings that start from one schema keep their own descriptions, and an undescribed field is no setting', () => {
  const seconds = z.number().positive().default(5)
  const first = setting(seconds, { kind: 'seconds', help: 'first' })
  const shape = { first, again: setting(first, { kind: 'number', texts: 'other' }), plain: seconds }
  expect(settingsOf(z.object(shape).extend({ more: z.int() }).shape)).toEqual([
    { key: 'first', schema: first, kind: 'seconds', help: 'first', texts: 'some.prefix.first' },
    { key: 'again', schema: shape.again, kind: 'number', texts: 'other' },
  ])
  expect([shape.again.parse(undefined), shape.again.safeParse(0).success]).toEqual([5, false])
})

test('the schema gives the default and the options', () => {
  const letters = z.enum(['a', 'b'])
  const settings = settingsOf({
    one: setting(letters.default('b'), { kind: 'one-of' }),
    some: setting(z.array(letters).min(1).default(['a']), { kind: 'some-of' }),
    maybe: setting(letters.optional(), { kind: 'one-of' }),
    needed: setting(letters, { kind: 'one-of' }),
  })
  expect(settings.map(defaultOf)).toEqual(['b', ['a'], undefined, undefined])
  expect(settings.map(optionsOf)).toEqual(new Array(4).fill(['a', 'b']))
})

test('the schema gives the range', () => {
  const schemas = [z.int().min(2).max(9).default(3), z.number().positive().optional(), z.int(), z.string()]
  const ranges = schemas.map((schema) => rangeOf(settingsOf({ value: setting(schema, { kind: 'number' }) })[0]))
  expect(ranges).toEqual([[2, 9], [0, undefined], [undefined, undefined], []])
})

test.each(['number', 'seconds', 'milliseconds', 'kilobytes', 'megabytes', 'rate', 'megabits', 'chance'])(
  'a %s that is typed comes back as it was typed',
  (kind) => {
    for (const words of [english, binary])
      for (let tenths = 1; tenths <= 1000; tenths++)
        expect(inUnit(ofKind(kind), fromUnit(ofKind(kind), tenths / 10, words), words)).toBe(tenths / 10)
  },
)

test('numbers are stored in the schema’s unit, and worded in the reader’s', () => {
  expect(['kilobytes', 'rate', 'megabits', 'chance'].map((kind) => fromUnit(ofKind(kind), 7, binary))).toEqual([
    7000, 7_340_032, 7.340032, 0.07,
  ])
  expect(inUnit(ofKind('megabits'), 240, binary)).toBe(228.88)
  expect(valueText(ofKind('megabytes'), 1_500_000, binary)).toBe('1,5\u00a0Mo')
  expect(valueText(ofKind('milliseconds'), 40, english)).toBe('40\u00a0ms')
  expect(valueText(ofKind('megabits'), 240, english)).toBe('240\u00a0Mbit/s')
})

test('a problem names the setting by its label, with its limit in the form’s unit', () => {
  const schema = z.object({ cap: setting(z.number().min(1000), { kind: 'rate' }), other: z.int() })
  const labelled = (input) => withLabel(findProblem(schema, input)!, settingsOf(schema.shape), english).values
  expect(labelled({ cap: 1, other: 1 })).toEqual({ field: 'some.prefix.cap.label', limit: 0.001 })
  expect(labelled({ cap: 1000, other: 0.5 })).toEqual({ field: 'other' })
})

test('a problem about a chance says that its limit is a percentage', () => {
  const schema = z.object({ loss: setting(z.number().max(1), { kind: 'chance' }) })
  const { values } = withLabel(findProblem(schema, { loss: 2 })!, settingsOf(schema.shape), english)
  expect(values).toEqual({ field: 'some.prefix.loss.label (%)', limit: 100 })
})

test('a report has a line for each setting that has a value and a meaning', () => {
  const settings = settingsOf({
    zero: setting(z.int(), { kind: 'count' }),
    off: setting(z.boolean(), { kind: 'switch' }),
    sizes: setting(z.array(z.int()), { kind: 'counts' }),
    empty: setting(z.array(z.string()), { kind: 'words' }),
    absent: setting(z.int().optional(), { kind: 'count' }),
    idle: setting(z.int(), { kind: 'count', when: ({ off }) => off === true }),
  })
  const facts = settingFacts(settings, { zero: 0, off: false, sizes: [10, 1000], empty: [], idle: 3 }, english)
  expect(facts.map(({ value }) => value)).toEqual(['0', 'No', '10, 1000'])
})
