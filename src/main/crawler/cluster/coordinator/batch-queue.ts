import { type Job, Queue, QueueEvents } from 'bullmq'
import type { Broker } from '../broker.ts'
import { ignore } from '../connection.ts'
import { type Batch, batchSchema, type Report, reportSchema } from '../protocol.ts'

/** A batch that is `over` may have no report: the server has forgotten it. One that `failed` will not be tried again. */
export interface News {
  id: string
  stage: 'running' | 'over' | 'failed'
  report?: Report
}

const states = ['completed', 'failed', 'active', 'waiting'] as const
/** A finished job stays this long after it was read, by when the record has it too. */
const keepMilliseconds = 1000

function newsOf(id: string, value: unknown, isOver: boolean): News {
  const report = reportSchema.safeParse(value).data
  return { id, report, stage: !isOver ? 'running' : report ? 'over' : 'failed' }
}

const newsOfJob = ({ id = '', finishedOn, returnvalue, progress }: Job): News =>
  finishedOn ? newsOf(id, returnvalue, true) : newsOf(id, progress, false)

/** The coordinator's end of a crawl's BullMQ queue. */
export class BatchQueue {
  private readonly queue: Queue
  private readonly events: QueueEvents
  /** The jobs that the server has taken, and for each that is over, since when. */
  private readonly known = new Map<string, number | undefined>()
  private readonly adding = new Set<string>()
  /** Names of our own make an `add` that is sent twice harmless, and put the jobs of several runs in order. */
  private lastNumber = Date.now() * 1000
  /** A batch's end is told only once, so one that comes before anyone listens waits here. */
  private readonly unheard: News[] = []
  private hear = (news: News): void => void (news.stage !== 'running' && this.unheard.push(news))

  constructor(broker: Broker, crawl: string) {
    const options = { ...broker.options, skipVersionCheck: true }
    const defaultJobOptions = { attempts: 3, stackTraceLimit: 0 }
    this.queue = new Queue(crawl, { ...options, defaultJobOptions, streams: { events: { maxLen: 1000 } } })
    this.queue.on('error', ignore)
    this.events = new QueueEvents(crawl, { ...options, lastEventId: '0' }).on('error', ignore)
    this.events.on('progress', ({ jobId, data }) => this.hear(newsOf(jobId, data, false)))
    this.events.on('completed', ({ jobId, returnvalue }) => this.pass(newsOf(jobId, returnvalue, true)))
  }

  listen(hear: (news: News) => void): void {
    this.hear = hear
    for (const news of this.unheard.splice(0)) hear(news)
  }

  nextId(): string {
    return `b${++this.lastNumber}`
  }

  async add(batches: { id: string; batch: Batch }[]): Promise<void> {
    for (const { id } of batches) this.adding.add(id)
    await this.queue.addBulk(batches.map(({ id, batch }) => ({ name: 'batch', data: batch, opts: { jobId: id } })))
    for (const { id } of batches) {
      this.adding.delete(id)
      if (!this.known.has(id)) this.known.set(id, undefined)
    }
  }

  /** What a coordinator that was killed left here, oldest first. */
  async leftovers(): Promise<{ batch: Batch; news: News }[]> {
    const ids = await this.queue.getRanges([...states], 0, -1)
    const jobs = await Promise.all(ids.sort().map((id) => this.queue.getJob(id)))
    return jobs.flatMap((job) => {
      const batch = batchSchema.safeParse(job?.data).data
      if (!job?.id || !batch) return []
      this.known.set(job.id, undefined)
      return { batch, news: newsOfJob(job) }
    })
  }

  /** Catches up on what events did not say, as after a restart of the server, and removes the jobs that are done with. */
  async sweep(mayRemove: boolean): Promise<void> {
    const expected = [...this.known].filter(([, overSince]) => !overSince).map(([id]) => id)
    const [all, finished] = await Promise.all([
      this.queue.getRanges([...states], 0, -1).then((ids) => new Set(ids)),
      this.queue.getRanges(['completed', 'failed'], 0, -1).then((ids) => new Set(ids)),
    ])
    for (const id of expected) {
      if ((all.has(id) && !finished.has(id)) || this.known.get(id)) continue
      const job = await this.queue.getJob(id)
      this.pass(job ? newsOfJob(job) : { id, stage: 'over' })
    }
    if (!mayRemove) return
    const stale = [...this.known].filter(([, overSince = Infinity]) => overSince < performance.now() - keepMilliseconds)
    for (const [id] of stale) this.known.delete(id)
    // A server that went back to an older snapshot also has jobs that were removed since.
    await Promise.all(
      [...all].filter((id) => !this.known.has(id) && !this.adding.has(id)).map((id) => this.queue.remove(id)),
    )
  }

  close(): void {
    this.hear = ignore
    this.events.close().catch(ignore)
    this.queue.close().catch(ignore)
  }

  private pass(news: News): void {
    if (news.stage !== 'running') this.known.set(news.id, performance.now())
    this.hear(news)
  }
}
