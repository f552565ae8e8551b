import { expect, it } from 'vitest'
import { forbidsSaving, robotsTag } from './directives.ts'

it.each([
  [undefined, false],
  ['all', false],
  ['nofollow', false],
  ['NoImageIndex', true],
  ['noarchive, noindex', true],
  ['none', true],
  ['max-image-preview: none', false],
  ['unavailable_after: 25 Jun 2030 15:00:00 PST, noindex', true],
  ['googlebot: nofollow, noindex', false],
  ['otherbot: nofollow, Ringside: noimageindex', true],
  [['googlebot: nofollow', 'noindex'], true],
])('X-Robots-Tag %j forbids saving: %s', (header, expected) => {
  expect(forbidsSaving(robotsTag(header, 'Ringside/1.0'))).toBe(expected)
})
