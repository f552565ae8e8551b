import { createBirpc } from 'birpc'
import * as z from 'zod'
import {
  type Api,
  type ApiEvents,
  type Channel,
  type Command,
  jobSignals,
  type JobState,
} from '../../shared/contract.ts'
import { type Problem, toProblem } from '../../shared/problem.ts'
import { loadCall } from './areas.ts'
import type { Call, CallContext } from './call.ts'
import { History } from './history/history.ts'
import { JobBoard } from './jobs/job-board.ts'
import type { Surroundings } from './jobs/job.ts'
import { SettingsStore } from './settings/settings-store.ts'
import { respond } from './site/respond.ts'
import { SharedFolders } from './site/shared-folders.ts'

export interface HostOptions extends Surroundings {
  dataFolder: string
  rendererFolder: string
  /** What only this front can do, such as native dialogs. */
  calls?: Call[]
}

export interface Connection {
  command(command: Command): void
  close(): void
}

// birpc checks nothing and would call inherited properties, so only these exact shapes reach it.
const word = z.string().max(200)
const request = (method: keyof Api, args: z.ZodType): z.ZodType =>
  z.object({ t: z.literal('q'), i: word, m: z.literal(method), a: args })
const requestSchema = z.union([
  request('call', z.tuple([word, z.unknown()])),
  request('startJob', z.tuple([word, z.unknown(), word])),
  request('cancelJob', z.tuple([word])),
  request('keepJob', z.tuple([word])),
  request('signalJob', z.tuple([word, z.enum(jobSignals)])),
  request('listJobs', z.tuple([])),
])

function decodeRequest(message: string): unknown {
  try {
    return requestSchema.parse(JSON.parse(message))
  } catch {
    return undefined
  }
}

/** The one implementation of the contract. A front gives it a channel for each window. */
export class Host {
  readonly settings: SettingsStore
  private readonly jobs: JobBoard
  private readonly context: CallContext
  private readonly rendererFolder: string
  private readonly api: Api
  private readonly windows = new Set<ApiEvents>()

  constructor({ dataFolder, rendererFolder, calls = [], ...surroundings }: HostOptions) {
    const jobs = (this.jobs = new JobBoard(surroundings))
    this.settings = new SettingsStore(dataFolder)
    this.context = {
      dataFolder,
      history: new History(dataFolder),
      settings: this.settings,
      sharedFolders: new SharedFolders(),
    }
    this.rendererFolder = rendererFolder
    jobs.on('changed', (update) => this.windows.forEach((window) => window.jobChanged(update)))
    jobs.on('kept', (job) => this.keep(job))
    this.api = {
      call: async (name, input) => {
        try {
          const call = calls.find((own) => own.name === name) ?? (await loadCall(name))
          return { value: await call.run(input, this.context) }
        } catch (error) {
          return { problem: toProblem(error) }
        }
      },
      startJob: (name, input, slot) => jobs.start(name, input, slot),
      cancelJob: (id) => jobs.cancel(id),
      keepJob: (id) => jobs.keep(id),
      signalJob: (id, signal) => jobs.signal(id, signal),
      listJobs: () => jobs.list(),
    }
  }

  connect(channel: Channel): Connection {
    const window = createBirpc<ApiEvents, Api>(this.api, {
      post: (message) => channel.send(JSON.stringify(message)),
      on: (receive) =>
        channel.subscribe((message) => {
          const decoded = decodeRequest(message)
          if (decoded) receive(decoded)
        }),
      eventNames: ['jobChanged', 'runKept', 'command'],
    })
    this.windows.add(window)
    return { command: (command) => void window.command(command), close: () => this.windows.delete(window) }
  }

  respond(pathname: string): Promise<Response> {
    return respond(pathname, this.rendererFolder, this.context.sharedFolders)
  }

  async close(): Promise<void> {
    await this.jobs.close()
    this.context.history.close()
  }

  private keep(job: JobState): void {
    let problem: Problem | undefined
    try {
      this.context.history.keep(job)
    } catch (error) {
      problem = toProblem(error)
    }
    for (const window of this.windows) window.runKept(problem)
  }
}
