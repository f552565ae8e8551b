import { words } from '#renderer/shell/wording.ts'
import type { RunEntry } from '#shared/history/runs.ts'
import type { Language } from '#shared/language.ts'

/** The second of a name becomes "name (2)", and so on. */
export function numberRepeats(names: string[]): string[] {
  const counts = new Map<string, number>()
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count > 1 ? `${name}\u00a0(${count})` : name
  })
}

/** By id: each run's name, or else its title. Repeats are numbered from the oldest, so that a new run renames no other. */
export function labelRuns(entries: RunEntry[], language: Language): Map<number, string> {
  const named = entries
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, name, captions }) => ({ id, title: name || (captions?.[language].title ?? '') }))
    .filter(({ title }) => title)
  const labels = numberRepeats(named.map(({ title }) => title))
  return new Map(named.map(({ id }, index) => [id, labels[index]]))
}

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '')

export const wordTime = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString(words.language === 'en' ? 'en-GB' : words.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
