import { expect, it } from 'vitest'
import type { ProblemCode } from '#shared/problem.ts'
import { statusOf } from './task.ts'

it('what a filter leaves out is skipped, without its cause being listed here', () => {
  const codes = ['filtered-type', 'filtered-by-a-later-option', 'robots-tag', 'size-cap-passed'] as ProblemCode[]
  expect(codes.map((code) => statusOf({ code }))).toEqual(['skipped', 'skipped', 'skipped', 'failed'])
})
