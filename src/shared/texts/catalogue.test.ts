import { expect, test } from 'vitest'
import { catalogueOf } from './catalogue.ts'

const [en, fr] = [new Map(catalogueOf('en')), new Map(catalogueOf('fr'))]

test('French and English have the same keys, with the same values in them', () => {
  const slots = (texts) =>
    Object.fromEntries([...texts].map(([key, text]) => [key, [...new Set(text.match(/\{[\w:.-]+\}/g))].sort().join()]))
  expect(slots(fr)).toEqual(slots(en))
})

test('every key that the code names exists', () => {
  const sources = import.meta.glob(['../../**/*.{ts,vue}', '!**/*.test.ts', '!**/test-support/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  })
  const named = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*'(\w+\.[\w.-]+)'/g)].map((match) => match[1]),
  )
  expect(named.length).toBeGreaterThan(50)
  expect(named.filter((key) => !en.has(key))).toEqual([])
})

test('no French line can start with a mark that belongs to the word before', () => {
  expect([...fr].filter(([, text]) => /« | [»;?!]| :( |$)/.test(text))).toEqual([])
})
