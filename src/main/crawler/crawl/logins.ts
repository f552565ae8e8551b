import { originOf, targetOf } from '#main/download/target.ts'
import type { CrawlRecord } from '../storage/record.ts'

/** The credentials that came in links. They stay in memory: the record holds only the bare URLs. */
export class Logins {
  private readonly byOrigin = new Map<string, string>()
  /** For the links whose credentials are not those first seen for their host. */
  private readonly byUrl = new Map<string, string>()
  /** What the user typed for a host, which wins over what its links say. */
  private readonly typed = new Map<string, string>()
  private notedCount = 0

  get isEmpty(): boolean {
    return this.byOrigin.size === 0
  }

  /** Keeps a link's credentials, and gives the link without them. */
  strip(link: string): string {
    if (!link.includes('@')) return link
    const { url, origin, authorization } = targetOf(link)
    if (!authorization) return url
    if (!this.byOrigin.has(origin)) this.byOrigin.set(origin, authorization)
    else if (this.byOrigin.get(origin) !== authorization) this.byUrl.set(url, authorization)
    return url
  }

  /** Takes `https://user:password@host` for every link of that host. */
  impose(address: string): void {
    const { origin, authorization } = targetOf(address)
    this.strip(address)
    if (authorization) this.typed.set(origin, authorization)
  }

  /** Has the record say which hosts take a login, so that a later run knows what it lacks. */
  noteIn(record: CrawlRecord): void {
    if (this.byOrigin.size === this.notedCount) return
    this.notedCount = this.byOrigin.size
    record.stageNote('hasLogins', true)
    record.stageNote('loginOrigins', [...new Set(record.note<string[]>('loginOrigins')).union(this.byOrigin)])
  }

  find(url: string): string | undefined {
    if (this.isEmpty) return undefined
    const origin = originOf(url)
    return this.typed.get(origin) ?? this.byUrl.get(url) ?? this.byOrigin.get(origin)
  }
}
