import * as z from 'zod'
import { queueAddress } from '#shared/crawler/queue-address.ts'
import { crawlFields } from '#shared/crawler/settings.ts'
import { defineJob } from '#shared/operations.ts'
import type { Problem } from '#shared/problem.ts'
import { settingsUnder } from '#shared/settings/setting.ts'
import { reject } from '#shared/validate.ts'

export const workerName = z.string().superRefine((name, context) => {
  if (!/^[^\p{C}]{1,64}$/u.test(name)) reject(context, 'worker-name-invalid')
})

const setting = settingsUnder('crawl.settings')

/** Its limits are this machine's own, which no crawl can raise. */
export const workerSchema = z.object({
  queue: setting(queueAddress, {
    kind: 'own',
    mandatory: true,
    flag: '--queue <url>',
    help: 'redis://host:port or rediss://…; its password may be in RINGSIDE_QUEUE_PASSWORD',
  }),
  out: setting(crawlFields.out.unwrap(), {
    kind: 'own',
    mandatory: true,
    flag: '--out <folder>',
    help: 'where to save the files; workers may share one',
  }),
  name: setting(workerName.optional(), {
    kind: 'text',
    flag: '--name <name>',
    help: 'its name in the record',
    absent: 'the machine’s, and the process number',
  }),
  workers: setting(crawlFields.workers.unwrap().default(1000), {
    kind: 'count',
    help: 'the most downloads at once that a crawl may ask for',
  }),
  maxBitsPerSecond: setting(crawlFields.maxBitsPerSecond, {
    kind: 'rate',
    flag: '--max-rate <Mbit/s>',
    help: 'cap its bandwidth, for each crawl',
  }),
  caFile: crawlFields.caFile,
})

export type WorkerSettings = z.output<typeof workerSchema>

export interface WorkerProgress {
  name: string
  /** Without its password. */
  queue: string
  folder: string
  /** The crawls that it takes part in now. */
  crawls: number
  connections: number
  /** Since it started. */
  files: number
  bytes: number
  /** What keeps it from working. */
  trouble?: Problem
}

/** Runs until it is cancelled, and then hands its work back. */
export const workerJob = defineJob<WorkerProgress, WorkerProgress>()('cluster.worker', workerSchema)
