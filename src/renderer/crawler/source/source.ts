import type { OpenedFile } from '#renderer/shell/files.ts'
import { type LinkSource, maxPastedCharacters } from '#shared/crawler/list.ts'
import { ProblemError } from '#shared/problem.ts'
import type { Wording } from '#shared/wording.ts'

export const listExtensions = ['txt', 'csv', 'tsv', 'lst', 'list']

/** A chosen file is read where it is. A dropped one has no path, so its text is taken as if pasted. */
export async function sourceOfFile(file: OpenedFile): Promise<LinkSource> {
  if (file.path) return { kind: 'file', path: file.path }
  const text = await file.text()
  if (text.length > maxPastedCharacters) throw new ProblemError('list-too-long-to-paste')
  return { kind: 'text', text }
}

/** A source in a few words, for History and reports. */
export function describeSource(source: LinkSource, words: Wording): string {
  if (source.kind === 'file') return source.path.split(/[/\\]/).at(-1) ?? source.path
  return words.t(`crawl.source.described.${source.kind}`)
}
