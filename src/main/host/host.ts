import { createBirpc } from 'birpc'
import * as z from 'zod'
import { History } from '#main/history/history.ts'
import { Recorder } from '#main/history/recorder.ts'
import type { Call, CallContext } from '#main/jobs/call.ts'
import type { Surroundings } from '#main/jobs/job.ts'
import { JobBoard } from '#main/jobs/job-board.ts'
import { loadCall } from '#main/jobs/registry.ts'
import { type Answer, type Api, type ApiEvents, type Channel, type Command, jobSignals } from '#shared/contract.ts'
import { changeSchema } from '#shared/kept.ts'
import { toProblem } from '#shared/problem.ts'
import { Keepers } from './keepers.ts'
import { respond } from './respond.ts'
import { SettingsStore } from './settings-store.ts'
import { SharedFolders } from './shared-folders.ts'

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
  request('listKept', z.tuple([word])),
  request('changeKept', z.tuple([word, changeSchema])),
])

function decodeRequest(message: string): unknown {
  try {
    return requestSchema.parse(JSON.parse(message))
  } catch {
    return undefined
  }
}

async function answer<Value>(work: () => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() }
  } catch (error) {
    return { problem: toProblem(error) }
  }
}

/** The one implementation of the contract. A front gives it a channel for each window. */
export class Host {
  readonly settings: SettingsStore
  readonly jobs: JobBoard
  private readonly keepers: Keepers
  private readonly recorder: Recorder
  private readonly context: CallContext
  private readonly rendererFolder: string
  private readonly windows = new Set<ApiEvents>()

  constructor({ dataFolder, rendererFolder, calls = [], ...surroundings }: HostOptions) {
    this.jobs = new JobBoard(surroundings)
    this.settings = new SettingsStore(dataFolder)
    this.context = {
      dataFolder,
      call: async (name, input) =>
        (calls.find((own) => own.name === name) ?? (await loadCall(name))).run(input, this.context),
      history: new History(dataFolder),
      settings: this.settings,
      sharedFolders: new SharedFolders(),
    }
    this.keepers = new Keepers(this.context)
    this.recorder = new Recorder(dataFolder, this.context.history)
    this.rendererFolder = rendererFolder

    const { windows } = this
    this.jobs
      .on('changed', (update, owner) =>
        windows.forEach((window) => (owner ?? window) === window && window.jobChanged(update)),
      )
      .on('shared', (state, owner) => windows.forEach((window) => window !== owner && window.jobShared(state)))
      .on('progressed', (job) => this.recorder.progressed(job))
      .on('ended', (job) => this.recorder.ended(job))
    this.context.history.on('changed', () => windows.forEach((window) => window.historyChanged()))
    this.recorder.on('failed', (problem) => windows.forEach((window) => window.historyChanged(problem)))
    this.keepers.on('failed', (problem) => windows.forEach((window) => window.keptFailed(problem)))
  }

  connect(channel: Channel): Connection {
    const window: ApiEvents = createBirpc<ApiEvents, Api>(
      this.apiFor(() => window),
      {
        post: (message) => channel.send(JSON.stringify(message)),
        on: (receive) =>
          channel.subscribe((message) => {
            const decoded = decodeRequest(message)
            if (decoded) receive(decoded)
          }),
        eventNames: ['jobChanged', 'jobShared', 'keptChanged', 'keptFailed', 'historyChanged', 'command'],
      },
    )
    this.windows.add(window)
    return {
      command: (command) => void window.command(command),
      close: () => {
        this.windows.delete(window)
        this.jobs.dropPreviews(window)
      },
    }
  }

  respond(pathname: string): Promise<Response> {
    return respond(pathname, this.rendererFolder, this.context.sharedFolders)
  }

  async close(): Promise<void> {
    await this.jobs.close()
    await this.recorder.close()
    // Last, since a window can still be typed in while the jobs stop.
    this.keepers.close()
    this.context.history.close()
  }

  private apiFor(asker: () => ApiEvents): Api {
    const { jobs, keepers } = this
    return {
      call: (name, input) => answer(() => this.context.call(name, input)),
      startJob: (name, input, slot) => jobs.start(name, input, slot, asker()),
      cancelJob: (id) => jobs.cancel(id),
      keepJob: (id) => jobs.keep(id),
      signalJob: (id, signal) => jobs.signal(id, signal),
      listJobs() {
        jobs.dropPreviews(asker())
        return jobs.list()
      },
      listKept: (name) => answer(() => keepers.list(name)),
      changeKept: (name, change) => {
        for (const window of this.windows) window.keptChanged(window === asker() ? { name } : { name, change })
        keepers.change(name, change)
      },
    }
  }
}
