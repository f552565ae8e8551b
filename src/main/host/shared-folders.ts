import { randomUUID } from 'node:crypto'

declare module '#main/jobs/call.ts' {
  interface CallContext {
    sharedFolders: SharedFolders
  }
}

/** Folders whose pictures a window may show, each behind an address that cannot be guessed. */
export class SharedFolders {
  private readonly folders = new Map<string, string>()

  /** The prefix, relative to the page, of the URLs of this folder's files. */
  share(folder: string): string {
    const key = [...this.folders].find(([, known]) => known === folder)?.[0] ?? randomUUID()
    this.folders.set(key, folder)
    return `media/${key}/`
  }

  find(key: string): string | undefined {
    return this.folders.get(key)
  }
}
