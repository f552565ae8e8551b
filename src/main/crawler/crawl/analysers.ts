import { type Head, headerOf, type Sink } from '#main/download/message.ts'
import { isText, sniff, sniffBytes } from '#main/download/naming/sniff.ts'
import { MemorySink } from '#main/download/pool/memory-sink.ts'
import type { Response, TaskResult } from '#main/download/pool/task.ts'
import { defaultUserAgent } from '#main/download/settings.ts'
import { hostOf, originOf, toLink } from '#main/download/target.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import { analyse, type Findings, maxPageBytes } from '../analysis/analyse.ts'
import type { CrawlRecord } from '../storage/record.ts'
import type { Link } from '../storage/record-format.ts'
import { type CrawlPool, type CrawlTask, queueCapacity } from './crawl-pool.ts'
import type { Frontier } from './frontier.ts'

const contentTypeOf = (head: Head | undefined): string => (head && headerOf(head, 'content-type')) ?? ''
const mayHoldLinks = /^$|^text\/(?!css|javascript)|^application\/(.*xml|.*gzip|octet-stream)/i
const hostAt = (url: string): string => hostOf(originOf(url))

/** One byte past the limit shows that a page was cut. */
export const pageSink = (head: Head): MemorySink =>
  new MemorySink(mayHoldLinks.test(contentTypeOf(head)) ? maxPageBytes + 1 : sniffBytes)

/** The producers: they fetch pages through the pool, nearest first, and feed the frontier while it has room. */
export class Analysers {
  active = 0
  done = 0
  waiting = 0
  isLimitReached = false
  private readonly settings: CrawlSettings
  private readonly record: CrawlRecord
  private readonly frontier: Frontier
  private readonly pool: CrawlPool
  private readonly seen = new Set<string>()
  private readonly homeHosts = new Set<string>()
  /** By depth. A level starts when the one before it ends, so that each page is met by its shortest path. */
  private readonly levels: { links: Link[]; next: number }[] = []
  private depth = 0

  constructor(settings: CrawlSettings, record: CrawlRecord, frontier: Frontier, pool: CrawlPool) {
    this.settings = settings
    this.record = record
    this.frontier = frontier
    this.pool = pool
  }

  add(found: string, kind: Link['kind'], depth = 0, referer?: string, publicOnly = false): void {
    const url = this.frontier.logins.strip(found)
    if (this.seen.has(url)) return
    if (this.seen.size >= this.settings.maxPages) this.isLimitReached = true
    else this.restore(this.record.add(url, kind, depth, referer, publicOnly))
  }

  /** Takes up a page of the record. */
  restore(link: Link): void {
    this.seen.add(link.url)
    if (link.kind === 'start') this.homeHosts.add(hostAt(link.url)).add(hostAt(link.finalUrl ?? link.url))
    if (link.status !== 'pending') return void this.done++
    this.waiting++
    this.levels[link.depth] ??= { links: [], next: 0 }
    this.levels[link.depth].links.push(link)
  }

  /** Starts as many pages as there is room for. */
  feed(): void {
    while (this.waiting > 0 && this.active < this.settings.analysers && this.frontier.unfinished < queueCapacity) {
      const level = this.levels[this.depth]
      if (level && level.next < level.links.length) {
        this.waiting--
        this.active++
        this.pool.add(this.frontier.taskOf(level.links[level.next++]))
      } else if (this.active > 0) return
      else this.levels[this.depth++] = { links: [], next: 0 }
    }
  }

  mayFollow({ kind }: Link, url: string): boolean {
    return kind !== 'page' || this.isHome(url)
  }

  openSink(task: CrawlTask, response: Response): Sink {
    return (task.page = pageSink(response))
  }

  onResult({ link, page }: CrawlTask, result: TaskResult): void {
    const { finalUrl } = result
    let { status, problem } = result
    this.active--
    this.done++
    try {
      if (status === 'saved' && page) this.read(link, page.body, result)
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error
      status = 'failed'
      problem = error.problem
    }
    // A sitemap that was only guessed at need not exist, but one that does must be read whole.
    const isAbsent = link.kind === 'guess' && result.status !== 'saved'
    if (status === 'saved' || isAbsent) this.record.update(link, { status: 'analysed', finalUrl })
    else this.record.update(link, { status, problem, finalUrl })
  }

  private isHome(url: string): boolean {
    return this.settings.otherHosts || this.homeHosts.has(hostAt(url))
  }

  private read(link: Link, body: Buffer, { finalUrl: url, head }: TaskResult): void {
    const { userAgent = defaultUserAgent, documents } = this.settings
    const publicOnly = link.publicOnly || head?.isPublic !== false
    const contentType = contentTypeOf(head)
    if (link.kind === 'start') this.openSite(url, publicOnly)
    // A link with no telling extension may lead straight to a file.
    const { kind, extension } = sniff(body)
    const isImage = kind === 'image' && !/html/i.test(contentType)
    if (isImage || /^image\//i.test(contentType) || (documents && kind === 'document'))
      return this.frontier.add(link.url, link.referer, link.publicOnly)
    // A large download is not a page that passed the limit.
    const isDownload =
      body.length > maxPageBytes && extension !== 'gz' && !/^text\/html/i.test(contentType) && !isText(body)
    if (!mayHoldLinks.test(contentType) || isDownload) return
    const robotsTag = head?.headers['x-robots-tag']
    const findings = analyse(body, { url, contentType, robotsTag, userAgent, documents })
    this.take(findings, link, url, publicOnly)
    if (findings.problem) throw ProblemError.from(findings.problem)
  }

  private take(findings: Findings, { depth, kind }: Link, referer: string, publicOnly: boolean): void {
    // A page that has moved is the same page, as after a redirect.
    const { redirect } = findings
    if (redirect && kind === 'start') this.add(redirect, 'start', depth, referer, publicOnly)
    else if (redirect && this.isHome(redirect)) this.add(redirect, 'page', depth, referer, publicOnly)
    for (const url of findings.files) this.frontier.add(url, referer, publicOnly)
    for (const url of findings.forbiddenFiles) this.frontier.forbid(url, referer)
    for (const url of findings.sitemaps) this.add(url, 'sitemap', depth, referer, publicOnly)
    const next = findings.isSitemap ? depth : depth + 1
    if (next > this.settings.depth) return
    for (const url of findings.pages) if (this.isHome(url)) this.add(url, 'page', next, referer, publicOnly)
  }

  private openSite(url: string, publicOnly: boolean): void {
    this.homeHosts.add(hostAt(url))
    if (!this.settings.sitemaps) return
    const origin = originOf(url)
    const named = (this.pool.hosts.get(origin)?.rules?.sitemaps ?? []).flatMap((text) => toLink(text, url) ?? [])
    for (const sitemap of named) this.add(sitemap, 'sitemap', 0, undefined, publicOnly)
    if (named.length === 0) this.add(`${origin}/sitemap.xml`, 'guess', 0, undefined, publicOnly)
  }
}
