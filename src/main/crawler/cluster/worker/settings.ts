import * as z from 'zod'
import { queueAddress } from '#shared/crawler/queue-address.ts'
import { crawlFields } from '#shared/crawler/settings.ts'
import { defineJob } from '#shared/operations.ts'
import type { Problem } from '#shared/problem.ts'
import { reject } from '#shared/validate.ts'

export const workerName = z.string().superRefine((name, context) => {
  if (!/^[^\p{C}]{1,64}$/u.test(name)) reject(context, 'worker-name-invalid')
})

export const workerSchema = z.object({
  queue: queueAddress,
  out: crawlFields.out.unwrap(),
  name: workerName.optional(),
  /** This machine's own limits, which no crawl can raise. */
  workers: crawlFields.workers.unwrap().default(1000),
  maxBitsPerSecond: crawlFields.maxBitsPerSecond,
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
