import { expect, test } from 'vitest'
import * as z from 'zod'
import { findProblem } from './validate.ts'
import { english } from './wording.ts'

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
])('%j is refused: %s', (value, message) => expect(english.problem(findProblem(schema, value)!)).toBe(message))
