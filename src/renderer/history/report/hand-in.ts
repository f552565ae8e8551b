import { strToU8, zipSync } from 'fflate'
import { safeFileName } from '../../platform/files.ts'
import type { RunDescription } from '../../platform/run-view.ts'
import type { Wording } from '../../platform/wording.ts'
import { tableToCsv } from '../../ui/table/table-spec.ts'
import { withoutAccents } from '../without-accents.ts'

export interface TextFile {
  name: string
  text: string
}

export const isSource = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name)

const folderOf = (name: string): string =>
  isSource(name) ? 'algorithms' : /\.ringside$/i.test(name) ? 'scenarios' : 'data'

/** The ZIP's text files by path. The same file from two runs goes in once; two with one name both go in. */
export function handInFiles(runs: RunDescription[], sources: TextFile[], words: Wording): Map<string, string> {
  const tables = runs.flatMap((run, index) =>
    run.tables.map((table) => ({
      // Without accents, which some unzip programs garble.
      name: withoutAccents(`${index + 1} ${run.title.split(/[:·]/)[0].slice(0, 40)} ${table.title}.csv`),
      text: tableToCsv(table, words.language),
    })),
  )
  const files = new Map<string, string>()
  for (const { name, text } of [...sources, ...runs.flatMap((run) => run.files ?? []), ...tables]) {
    const [, stem = name, extension = 'txt'] = /^(.*)\.(\w+)$/s.exec(name) ?? []
    const pathOf = (copy: number): string =>
      `${folderOf(name)}/${safeFileName(stem, extension.toLowerCase()).replace('.', copy > 1 ? `-${copy}.` : '.')}`
    let copy = 1
    while ((files.get(pathOf(copy)) ?? text) !== text) copy++
    files.set(pathOf(copy), text)
  }
  return files
}

export function zipHandIn(pdfName: string, pdf: Uint8Array, files: Map<string, string>): Uint8Array<ArrayBuffer> {
  const texts = Object.fromEntries([...files].map(([path, text]) => [path, strToU8(text)]))
  return zipSync({ [pdfName]: [pdf, { level: 0 }], ...texts }) as Uint8Array<ArrayBuffer>
}
