import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { runHere } from '#main/jobs/run-here.ts'
import { english } from '#shared/wording.ts'
import { threadPath } from '#test-support/built.ts'
import crawlJob from '../crawl.job.ts'
import { readResults, wordedRow } from '../results.ts'

export const listOf = (urls: string[]) => ({ kind: 'text', text: urls.join('\n') })

export const startCrawl = (input: object, onProgress?) => runHere(crawlJob, input, { threadPath, onProgress })

export const rowsIn = (folder: string) =>
  [...readResults(folder, undefined)].flat().map((row) => wordedRow(row, english))

/** Runs a crawl to its end, and gives its result with its rows. */
export async function crawl(input: object) {
  const result = (await startCrawl(input).completion).result!
  const rows = rowsIn(result.folder!)
  return { ...result, rows, read: (index: number) => readFileSync(join(result.folder!, rows[index].file!)) }
}

/** Every file below a folder, but the record's. */
export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^\.?crawl\./.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort()
