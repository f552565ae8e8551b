import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { Ending, JobSignal, JobState, JobUpdate } from '#shared/contract.ts'
import { toProblem } from '#shared/problem.ts'
import type { RunningJob, Surroundings } from './job.ts'
import { runInThread } from './run-in-thread.ts'

/** Stands for a window. */
type Owner = object

interface Events {
  /** With `owner`, the job is that window's alone. */
  changed: [update: JobUpdate, owner?: Owner]
  /** A job under way has become the user's, which every window shows. It was `owner` that started it. */
  shared: [state: JobState, owner: Owner]
  /** A job of the user's has a new snapshot. */
  progressed: [JobState]
  /** A job of the user's has ended, with or without a result. */
  ended: [JobState]
  /** Whether a job of the user's is under way. */
  busy: [boolean]
}

/**
 * The windows' jobs, one a slot. A job starts as its window's own, as a preview does, and ends with that window. Once
 * kept it is the user's: it outlives the window, shows in all of them, and goes to History.
 */
export class JobBoard extends EventEmitter<Events> {
  private readonly slots = new Map<string, JobState>()
  private readonly previews = new Map<JobState, Owner>()
  private readonly running = new Map<string, RunningJob<unknown>>()
  /** The first reason for which each running job was told to stop. */
  private readonly stops = new Map<string, Ending>()
  private readonly keeping = new WeakSet<JobState>()
  private readonly surroundings: Surroundings

  constructor(surroundings: Surroundings) {
    super()
    this.surroundings = surroundings
  }

  /** The user's latest job in each slot. */
  list(): JobState[] {
    return [...this.slots.values()]
  }

  get isBusy(): boolean {
    return this.list().some(({ status }) => status === 'running')
  }

  start(name: string, input: unknown, slot: string, owner: Owner): string {
    this.dropPreviews(owner, slot)
    const state: JobState = { id: randomUUID(), name, slot, input, status: 'running' }
    this.previews.set(state, owner)
    void this.follow(state, owner)
    return state.id
  }

  cancel(id: string, ending: Ending = 'cancelled'): void {
    if (this.running.has(id) && !this.stops.has(id)) this.stops.set(id, ending)
    this.running.get(id)?.cancel()
  }

  keep(id: string): void {
    const [state, owner] = this.previews.entries().find(([preview]) => preview.id === id) ?? []
    if (!state || !owner) return
    this.previews.delete(state)
    this.keeping.add(state)
    this.cancel(this.slots.get(state.slot)?.id ?? '')
    this.slots.set(state.slot, state)
    if (state.status === 'running') this.emit('shared', state, owner)
    else this.emit('ended', state)
    this.emit('busy', this.isBusy)
  }

  signal(id: string, signal: JobSignal): void {
    this.running.get(id)?.signal(signal)
  }

  /** Ends a window's own jobs, in one slot or in all. */
  dropPreviews(owner: Owner, slot?: string): void {
    for (const [state, itsOwner] of this.previews) {
      if (itsOwner !== owner || (slot !== undefined && state.slot !== slot)) continue
      this.cancel(state.id)
      this.previews.delete(state)
    }
  }

  /** Interrupts every job and waits for it, so that a crawl's record is whole when the app quits. */
  async close(): Promise<void> {
    for (const id of this.running.keys()) this.cancel(id, 'interrupted')
    await Promise.allSettled([...this.running.values()].map((job) => job.completion))
  }

  private async follow(state: JobState, owner: Owner): Promise<void> {
    const update = (change: Omit<JobUpdate, 'id' | 'slot'>): void => {
      Object.assign(state, change)
      this.emit('changed', { id: state.id, slot: state.slot, ...change }, this.keeping.has(state) ? undefined : owner)
    }
    try {
      const job = runInThread(state.name, state.input, this.surroundings, (progress) => {
        update({ progress })
        if (this.keeping.has(state)) this.emit('progressed', state)
      })
      this.running.set(state.id, job)
      const { result, cancelled } = await job.completion
      update({ status: cancelled ? (this.stops.get(state.id) ?? 'cancelled') : 'done', result })
    } catch (error) {
      update({ status: 'failed', problem: toProblem(error) })
    }
    this.running.delete(state.id)
    this.stops.delete(state.id)
    if (!this.keeping.has(state)) return
    this.emit('ended', state)
    this.emit('busy', this.isBusy)
  }
}
