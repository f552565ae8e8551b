import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'

test.each([
  ['peak-ban-lasting', 'It then banned this client'],
  ['rate-or-number', 'came within a second'],
  ['ban-hides-cause', 'which was then 40 a second'],
])('%s, which only runs stored without a verdict have, is still worded', (code, words) => {
  expect(viewOf('peak').sentence({ code, values: { rate: 40 } })).toContain(words)
})
