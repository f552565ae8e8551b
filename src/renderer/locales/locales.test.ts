import { expect, test } from 'vitest'

function flatten(texts, prefix: string): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${prefix}.${key}`, value]] : flatten(value, `${prefix}.${key}`),
  )
}

function load(language: string) {
  const files = Object.entries(import.meta.glob('./*/*.json', { eager: true, import: 'default' })).filter(([path]) =>
    path.startsWith(`./${language}/`),
  )
  return new Map(files.flatMap(([path, texts]) => flatten(texts, path.split(/[/.]/).at(-2)!)))
}

const [en, fr] = [load('en'), load('fr')]

test('French and English have the same keys, with the same values in them', () => {
  const slots = (texts: Map<string, string>) =>
    Object.fromEntries([...texts].map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort().join()]))
  expect(slots(fr)).toEqual(slots(en))
})

test('every key that the code names exists', () => {
  const sources = import.meta.glob(['../**/*.{ts,vue}', '!../**/*.test.ts'], {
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
