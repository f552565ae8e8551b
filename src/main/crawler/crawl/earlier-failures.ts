import { targetOf } from '#main/download/target.ts'
import type { Link } from '../storage/record-format.ts'

/** The failures that another list left in the folder. They stay in the record, but are not held against this list. */
export class EarlierFailures {
  private readonly urls = new Set<string>()

  get count(): number {
    return this.urls.size
  }

  onRestored({ url, kind, status }: Link): void {
    if (kind === 'file' && status === 'failed') this.urls.add(url)
  }

  onListed(links: string[]): void {
    if (this.urls.size > 0) for (const link of links) this.urls.delete(targetOf(link).url)
  }
}
