import { strToU8, zipSync } from 'fflate'
import { call } from '#renderer/shell/connection.ts'
import { safeFileName } from '#renderer/shell/files.ts'
import { readSource, withLineFeeds } from '#shared/election/editor/documents.ts'
import { readHandedFile } from '#shared/history/draft.ts'
import { tableToCsv } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { withoutAccents } from '../run-labels.ts'
import { carriedSources, type CarryingRun, isSource, type Source } from './sources.ts'

type Files = Map<string, Uint8Array>

/** Under a free name. Case does not tell two names apart on Windows or macOS. */
function add(files: Files, folder: string, name: string, bytes: Uint8Array): void {
  const taken = new Set(files.keys().map((path) => path.toLowerCase()))
  const wanted = `${folder}/${name.replace(/[/\\:*?"<>|\p{Cc}]/gu, '_')}`
  let path = wanted
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = wanted.replace(/(\.\w+)?$/, `-${copy}$1`)
  files.set(path, bytes)
}

async function contentOf(source: Source): Promise<{ bytes: Uint8Array; text: string }> {
  if (source.origin !== 'file') return { bytes: strToU8(source.text), text: source.text }
  const { path } = source
  const bytes = Uint8Array.fromBase64(await call(readHandedFile, { path }))
  return { bytes, text: (await call(readSource, { path })) ?? '' }
}

function dataOf({ section, description }: CarryingRun, words: Wording): { name: string; text: string }[] {
  const tables = description.tables.map((table) => ({
    // Without accents, which some unzip programs garble.
    name: withoutAccents(`${section} ${description.title.split(/[:·]/)[0].slice(0, 40)} ${table.title}.csv`),
    text: tableToCsv(table, words),
  }))
  return [...(description.files ?? []).filter(({ name }) => !isSource(name)), ...tables]
}

/** The ZIP's files by path, besides the PDF. The same file from two runs goes in once. */
export async function handInFiles(runs: CarryingRun[], sources: Source[], words: Wording): Promise<Files> {
  const files: Files = new Map()
  const seen = new Set<string>()
  function isNew(name: string, text: string): boolean {
    const key = `${name}/${withLineFeeds(text)}`
    return !seen.has(key) && !!seen.add(key)
  }

  for (const source of sources) {
    const { bytes, text } = await contentOf(source)
    if (isNew(source.name, text)) add(files, 'algorithms', source.name, bytes)
  }
  for (const run of runs) {
    for (const { name, text } of carriedSources(run))
      if (isNew(name, text)) add(files, 'earlier-versions', `section-${run.section}-${name}`, strToU8(text))
    for (const { name, text } of dataOf(run, words)) {
      const [, stem = name, extension = 'txt'] = /^(.*)\.(\w+)$/s.exec(name) ?? []
      const folder = /\.ringside$/i.test(name) ? 'scenarios' : 'data'
      if (isNew(name, text)) add(files, folder, safeFileName(stem, extension.toLowerCase()), strToU8(text))
    }
  }
  return files
}

export function zipHandIn(pdfName: string, pdf: Uint8Array, files: Files): Uint8Array<ArrayBuffer> {
  return zipSync({ [pdfName]: [pdf, { level: 0 }], ...Object.fromEntries(files) }) as Uint8Array<ArrayBuffer>
}
