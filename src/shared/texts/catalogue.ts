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
  const catalogue = new Map<string, string>()
  for (const [path, texts] of Object.entries(files)) {
    const parts = path.split(/[./]+/).filter(Boolean)
    const isCommon = parts.length === 3
    if (parts[isCommon ? 0 : 3] !== language) continue
    const prefix = isCommon ? parts[1] : `${parts[0]}.${parts[1]}`
    // `{phase:.phases}` looks under the file's own prefix, so that a folder can be copied under another name.
    for (const [key, text] of flatten(texts, prefix)) catalogue.set(key, text.replace(/(?<=\{\w+:)(?=\.)/g, prefix))
  }
  return catalogue
}

const catalogues: Partial<Record<Language, Map<string, string>>> = {}

/** Every text of one language, by its full key. */
export const catalogueOf = (language: Language): ReadonlyMap<string, string> =>
  (catalogues[language] ??= load(language))
