import { expect, test } from 'vitest'
import { formatBytes, formatRate, formatSeconds } from './units.ts'

test.each([
  [formatBytes(0), '0 B'],
  [formatBytes(20_000), '20 KB'],
  [formatBytes(999_999), '1 MB'],
  [formatBytes(1_250_000, 'fr'), '1,25 Mo'],
  [formatRate(2 ** 20, 'en'), '1.05 Mbit/s'],
  [formatRate(2 ** 20, 'en', 'Mibit/s'), '1 Mibit/s'],
  [formatSeconds(0.0123), '12.3 ms'],
  [formatSeconds(179.8), '3 min 0 s'],
  [formatSeconds(3720), '1 h 2 min'],
])('%s', (shown, expected) => expect(shown.replaceAll('\u00a0', ' ')).toBe(expected))
