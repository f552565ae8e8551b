import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { JobSignal, JobState, JobUpdate } from '../../../shared/contract.ts'
import { toProblem } from '../../../shared/problem.ts'
import type { RunningJob, Surroundings } from './job.ts'
import { runInThread } from './run-in-thread.ts'

/** The windows' jobs, one a slot. It outlives a window, which can therefore reload and pick them up. */
export class JobBoard extends EventEmitter<{ changed: [JobUpdate]; kept: [JobState] }> {
  private readonly slots = new Map<string, JobState>()
  private readonly running = new Map<string, RunningJob<unknown>>()
  private readonly keeping = new WeakSet<JobState>()
  private readonly surroundings: Surroundings

  constructor(surroundings: Surroundings) {
    super()
    this.surroundings = surroundings
  }

  list(): JobState[] {
    return [...this.slots.values()]
  }

  start(name: string, input: unknown, slot: string): string {
    this.cancel(this.slots.get(slot)?.id ?? '')
    const state: JobState = { id: randomUUID(), name, slot, input, status: 'running' }
    this.slots.set(slot, state)
    void this.follow(state)
    return state.id
  }

  cancel(id: string): void {
    this.running.get(id)?.cancel()
  }

  /** Emits `kept` once for this job, when it has ended with a result. */
  keep(id: string): void {
    const state = this.list().find((candidate) => candidate.id === id)
    if (!state || this.keeping.has(state)) return
    this.keeping.add(state)
    if (state.result !== undefined) this.emit('kept', state)
  }

  signal(id: string, signal: JobSignal): void {
    this.running.get(id)?.signal(signal)
  }

  /** Cancels every job and waits for it, so that a crawl's record is whole when the app quits. */
  async close(): Promise<void> {
    const jobs = [...this.running.values()]
    for (const job of jobs) job.cancel()
    await Promise.allSettled(jobs.map((job) => job.outcome))
  }

  private async follow(state: JobState): Promise<void> {
    const update = (change: Omit<JobUpdate, 'id' | 'slot'>): void => {
      Object.assign(state, change)
      this.emit('changed', { id: state.id, slot: state.slot, ...change })
    }
    try {
      const job = runInThread(state.name, state.input, this.surroundings, (progress) => update({ progress }))
      this.running.set(state.id, job)
      const { result, cancelled } = await job.outcome
      update({ status: cancelled ? 'cancelled' : 'done', result })
    } catch (error) {
      update({ status: 'failed', problem: toProblem(error) })
    }
    this.running.delete(state.id)
    if (this.keeping.has(state) && state.result !== undefined) this.emit('kept', state)
  }
}
