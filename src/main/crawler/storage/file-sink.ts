import { headerOf, type Sink } from '#main/download/message.ts'
import { fileStem } from '#main/download/naming/file-name.ts'
import { type FileType, sniffBytes } from '#main/download/naming/sniff.ts'
import type { Response, Task } from '#main/download/pool/task.ts'
import { forbidsSaving, robotsTag } from '#main/download/robots/directives.ts'
import { defaultUserAgent } from '#main/download/settings.ts'
import { defaultSizeCap, type FetchSettings, type KeyWith } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import { EndCheck } from '../formats/end-check.ts'
import type { FileStore } from './file-store.ts'
import { acceptedType } from './file-type.ts'
import type { PartialFile } from './partial-file.ts'

export type Filters = Pick<FetchSettings, KeyWith<'filter'> | 'userAgent'>

/** Such as `photos.zip.001`, whose end is in another file. */
const splitArchivePart = /\.(?:00|z0)1(?:\?|$)/

/** Checks a body, names it by its bytes, and saves it if given a store. The task's URL must hold no credentials. */
export class FileSink implements Sink {
  /** These are final once the download has succeeded. */
  file: string | undefined
  bytes = 0
  written: Sink['written']
  private readonly announcedBytes: number
  private readonly task: Task
  private readonly response: Response
  private readonly filters: Filters
  private readonly store: FileStore | undefined
  /** The first bytes, until there are enough to tell the type. */
  private start: Buffer | undefined
  private type: FileType | undefined
  private endCheck: EndCheck | undefined
  private partial: PartialFile | undefined

  constructor(task: Task, response: Response, filters: Filters, store: FileStore | undefined) {
    this.task = task
    this.response = response
    this.filters = filters
    this.store = store
    const { headers } = response
    if (forbidsSaving(robotsTag(headers['x-robots-tag'], filters.userAgent ?? defaultUserAgent)))
      throw new ProblemError('robots-tag')
    this.announcedBytes = Number(headerOf(response, 'content-length')) || 0
    if (!headers['content-encoding']) this.checkSize(this.announcedBytes)
  }

  get isImage(): boolean {
    return this.type?.kind === 'image'
  }

  get bytesToCome(): number {
    return Math.max(0, this.announcedBytes - this.bytes)
  }

  write(chunk: Buffer): void {
    this.checkSize((this.bytes += chunk.length))
    if (this.type) return this.pass(chunk)
    if (!this.start && chunk.length >= sniffBytes) return void this.begin(chunk)
    this.start = Buffer.concat(this.start ? [this.start, chunk] : [chunk])
    if (this.start.length >= sniffBytes) this.begin(this.start)
  }

  end(): void {
    const { extension } = this.type ?? this.begin(this.start ?? Buffer.alloc(0))
    this.endCheck?.end()
    const { minBytes } = this.filters
    if (this.bytes < minBytes) throw new ProblemError('filtered-small', { bytes: minBytes })
    if (!this.partial || !this.store) return
    this.file = `${fileStem(this.task.url)}.${extension}`
    this.written = this.partial.commit(`${this.store.folder}/${this.file}`)
  }

  abort(): void {
    this.partial?.discard()
  }

  private begin(start: Buffer): FileType {
    this.type = acceptedType(start, this.task, this.response, this.filters.types)
    if (this.isImage || !splitArchivePart.test(this.task.url)) this.endCheck = new EndCheck(this.type.extension)
    this.partial = this.store?.create(this.announcedBytes)
    this.pass(start)
    return this.type
  }

  private pass(chunk: Buffer): void {
    this.endCheck?.write(chunk)
    this.partial?.write(chunk)
  }

  private checkSize(bytes: number): void {
    const { maxBytes } = this.filters
    if (bytes <= (maxBytes ?? defaultSizeCap)) return
    if (maxBytes) throw new ProblemError('filtered-large', { bytes: maxBytes })
    throw new ProblemError('size-cap-passed', { megabytes: defaultSizeCap / 1e6 })
  }
}
