import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { lockFolder } from '#main/storage/folder-lock.ts'
import { withoutCredentials } from '#main/storage/without-credentials.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import { toProblem } from '#shared/problem.ts'

const version = 1
const writeMilliseconds = 1000
const [inputFile, progressFile] = ['input.json', 'progress.json']

const rootOf = (dataFolder: string): string => join(dataFolder, 'under-way')
const encode = (value: unknown): string => JSON.stringify({ version, value }, withoutCredentials)

/** Nothing for a file that is absent, damaged or of another version. */
function decode(path: string): unknown {
  try {
    const stored = JSON.parse(readFileSync(path, 'utf8'))
    return stored.version === version ? stored.value : undefined
  } catch {
    return undefined
  }
}

export interface JournalEntry {
  id: string
  input: unknown
  progress: CrawlProgress
  /** Milliseconds since 1970. */
  writtenAt: number
}

/** What the journals in a data folder say, whether or not their crawls still run. */
export function readJournals(dataFolder: string): JournalEntry[] {
  const root = rootOf(dataFolder)
  return (existsSync(root) ? readdirSync(root) : []).flatMap((id) => {
    const written = statSync(join(root, id, progressFile), { throwIfNoEntry: false })
    const [input, progress] = [inputFile, progressFile].map((name) => decode(join(root, id, name)))
    if (!written || !input || !progress) return []
    return { id, input, progress: progress as CrawlProgress, writtenAt: Math.round(written.mtimeMs) }
  })
}

/**
 * What History needs of a crawl under way, should the app be killed. Its folder's lock ends with the process, so whoever
 * can take that lock knows that the crawl is dead.
 */
export class CrawlJournal {
  /** Asking for a lock that is held takes a fifth of a second, which this process's own can be spared. */
  private static readonly held = new Set<string>()
  private readonly folder: string
  private readonly unlock: () => void
  private writing: Promise<void> = Promise.resolve()
  private isDue = true

  private constructor(folder: string) {
    this.folder = folder
    this.unlock = lockFolder(folder)
    CrawlJournal.held.add(folder)
  }

  /** Nothing while a Ringside that is alive holds it. */
  static claim(dataFolder: string, id: string): CrawlJournal | undefined {
    const folder = join(rootOf(dataFolder), id)
    try {
      return CrawlJournal.held.has(folder) ? undefined : new CrawlJournal(folder)
    } catch (error) {
      if (toProblem(error).code === 'folder-in-use') return undefined
      throw error
    }
  }

  /** False once it was closed, here or by the Ringside that wrote it. */
  get isOpen(): boolean {
    return existsSync(join(this.folder, inputFile))
  }

  begin(input: unknown): void {
    writeFileSync(join(this.folder, inputFile), encode(input), { flush: true })
  }

  note(progress: CrawlProgress): void {
    if (!this.isDue) return
    this.isDue = false
    // On a full disk the last snapshot stays, and the crawl itself tells the user.
    this.writing = writeWhole(join(this.folder, progressFile), encode(progress))
      .catch(() => undefined)
      .then(() => void setTimeout(() => (this.isDue = true), writeMilliseconds).unref())
  }

  /** Leaves it for a later start. */
  release(): void {
    this.unlock()
    CrawlJournal.held.delete(this.folder)
  }

  async close(): Promise<void> {
    // At once, so that a kill during the wait does not put the crawl in History twice.
    rmSync(join(this.folder, inputFile), { force: true })
    await this.writing
    this.release()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
