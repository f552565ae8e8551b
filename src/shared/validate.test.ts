import { expect, test } from 'vitest'
import * as z from 'zod'
import { problemTexts } from './problems/index.ts'
import { findProblem } from './validate.ts'
import { wordProblem } from './word-problem.ts'

const schema = z.strictObject({
  size: z.int().min(2).max(5000).optional(),
  ids: z.union([z.enum(['random']), z.array(z.int())]).optional(),
})

test.each([
  [{ size: 1 }, '“size” must be at least 2.'],
  [{ size: 6000 }, '“size” must be at most 5,000.'],
  [{ size: 2.5 }, '“size” must be a whole number.'],
  [{ ids: [1, 'b'] }, '“ids” must be a number.'],
  [{ ids: 'sorted' }, '“ids” must be one of: random.'],
  [{ sise: 3 }, '“sise” is not a known setting.'],
])('%j is refused: %s', (value, message) => expect(wordProblem(findProblem(schema, value)!, 'en')).toBe(message))

test('each problem has the same values in English and French', () => {
  const slots = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort()
  for (const [code, { en, fr }] of Object.entries(problemTexts)) expect(slots(fr), code).toEqual(slots(en))
})
