import type { Language } from '../language.ts'

interface Texts {
  [key: string]: string | Texts
}

const found = import.meta.glob<Texts>(['./*/*.json', '../../{algorithms,experiments}/*/texts.*.json'], {
  eager: true,
  import: 'default',
})

// `fr/crawl.json` holds the French keys that start with `crawl.`, and an algorithm's or an experiment's
// `texts.fr.json` those that start with `algorithms.<name>.` or `experiments.<name>.`.
const files = Object.entries(found).map(([path, texts]) => {
  const [first, second, , language] = path.split(/[./]+/).filter(Boolean)
  return language ? { language, prefix: `${first}.${second}`, texts } : { language: first, prefix: second, texts }
})

function flatten(texts: Texts, prefix: string): [string, string][] {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[`${prefix}.${key}`, text]] : flatten(text, `${prefix}.${key}`),
  )
}

/** One language's texts by their full keys: all of them, or those of the file that would hold `key`. */
export function catalogueOf(language: Language, key?: string): [key: string, text: string][] {
  return files
    .filter((file) => file.language === language && (key?.startsWith(`${file.prefix}.`) ?? true))
    .flatMap(({ texts, prefix }) =>
      // `{phase:.phases}` looks under the file's own prefix, so that a folder can be copied under another name.
      flatten(texts, prefix).map(([key, text]): [string, string] => [key, text.replace(/(?<=\{\w+:)(?=\.)/g, prefix)]),
    )
}

const known: Record<Language, Map<string, string | undefined>> = { en: new Map(), fr: new Map() }

/** A file is indexed when it is first needed, since a command uses few of them. */
export function textOf(language: Language, key: string): string | undefined {
  const texts = known[language]
  if (texts.has(key)) return texts.get(key)
  texts.set(key, undefined)
  for (const [name, text] of catalogueOf(language, key)) texts.set(name, text)
  return texts.get(key)
}
