import type { Language } from '../language.ts'

interface Texts {
  [key: string]: string | Texts
}

// `fr/crawl.json` holds the French keys that start with `crawl.`, and an algorithm's or an experiment's
// `texts.fr.json` those that start with `algorithms.<name>.` or `experiments.<name>.`.
const files = import.meta.glob<Texts>(['./*/*.json', '../../{algorithms,experiments}/*/texts.*.json'], {
  eager: true,
  import: 'default',
})

function flatten(texts: Texts, prefix: string): [string, string][] {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[`${prefix}.${key}`, text]] : flatten(text, `${prefix}.${key}`),
  )
}

function load(language: Language): Map<string, string> {
  const entries = Object.entries(files).flatMap(([path, texts]) => {
    const words: string[] = path.match(/[\w-]+/g) ?? []
    return words.includes(language) ? flatten(texts, prefixOf(words, language)) : []
  })
  return new Map(entries)
}

const prefixOf = ([first, second]: string[], language: Language): string =>
  first === language ? second : `${first}.${second}`

const catalogues: Partial<Record<Language, Map<string, string>>> = {}

/** Every text of one language, by its full key. */
export const catalogueOf = (language: Language): ReadonlyMap<string, string> =>
  (catalogues[language] ??= load(language))
