// Between the engine's errands and outcomes, and what travels for them.
import { inflateRawSync } from 'node:zlib'
import type { CrawlTask } from '#main/crawler/crawl/carrier.ts'
import { fileStem } from '#main/download/naming/file-name.ts'
import type { Errand } from '#main/download/pool/errand.ts'
import { type Outcome, statusOf } from '#main/download/pool/task.ts'
import type { Ending, Item, Report } from '../protocol.ts'

/** Above the most that is kept of a page. A list's crawl need not load the analyser to learn that. */
const maxInflatedBytes = 64 * 1024 * 1024

/** Workers keep their timings to themselves. */
const timings = { start: 0, resolved: 0, connected: 0, secured: 0, firstByte: 0, end: 0 }

export function itemOf(errand: Errand<CrawlTask>): string | Item {
  const { path, referer, authorization, publicOnly, redirects, task } = errand
  if (!task) return { path, authorization, publicOnly, isPage: true, isRobots: true }
  if (!referer && !authorization && !publicOnly && !redirects && !task.isPage) return path
  return { path, link: redirects ? task.url : undefined, referer, authorization, publicOnly, isPage: task.isPage }
}

export function inflate(body: string): Buffer | undefined {
  try {
    return inflateRawSync(Buffer.from(body, 'base64'), { maxOutputLength: maxInflatedBytes })
  } catch {
    return undefined
  }
}

/** Also gives the task its file or its page. */
export function outcomeOf(task: CrawlTask, url: string, ending: Ending, worker: Report['worker'] | undefined): Outcome {
  const { bytes, extension, page, finalUrl = url } = ending
  let { problem } = ending
  if (!problem && task.isPage) {
    const body = page && inflate(page.body)
    if (body) task.page = { body }
    else problem = { code: 'queue-batch-failed' }
  } else if (!problem) {
    // The gallery shows only the pictures that are in this machine's folder.
    const isImage = !!ending.isImage && !!worker?.sharesFolder
    task.stored = { file: extension && `${fileStem(task.url)}.${extension}`, bytes, isImage, worker: worker?.name }
  }
  const status = statusOf(problem)
  const head = page && {
    status: 200,
    headers: { 'content-type': page.contentType, 'x-robots-tag': page.robotsTag },
    isPublic: !ending.isPrivate,
  }
  return { status, problem, head, bytes, finalUrl, timings, startedAt: 0, requests: 1 }
}
