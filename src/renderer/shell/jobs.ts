import { computed, type ComputedRef, markRaw, proxyRefs, shallowReactive, watch } from 'vue'
import type { Ending, JobSignal, JobState, JobStatus } from '#shared/contract.ts'
import { copyAsJson } from '#shared/json.ts'
import type { InputOf, JobSpec, ProgressOf, ResultOf } from '#shared/operations.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { findProblem } from '#shared/validate.ts'
import { api, jobUpdates, sharedJobs } from './connection.ts'
import { showError } from './toasts.ts'

interface Entry {
  state: JobState
  /** Known once main has answered; never, for a run shown from History. */
  id: Promise<string | undefined>
  /** True of a run that History or another screen handed over, whose input the form has yet to show. */
  handedOver?: boolean
  /** True of what a screen runs by itself, such as a preview. */
  disposable?: boolean
  settle?: (state: JobState) => void
}

const slots = shallowReactive(new Map<string, Entry>())

function withId(entry: Entry | undefined, act: (id: string) => Promise<void>): void {
  entry?.id.then((id) => (id ? act(id) : undefined)).catch(showError)
}

function occupy(entry: Entry): Entry {
  const before = slots.get(entry.state.slot)
  before?.settle?.({ ...before.state, status: 'cancelled' })
  if (before?.state.status === 'running') withId(before, api.cancelJob)
  const live = shallowReactive(entry)
  slots.set(entry.state.slot, live)
  return live
}

function update(entry: Entry, change: Partial<JobState>): void {
  entry.state = { ...entry.state, ...change }
  if (entry.state.status !== 'running') entry.settle?.(entry.state)
}

jobUpdates.on((change) => {
  const entry = slots.get(change.slot)
  if (entry?.state.id === change.id) update(entry, change)
})

const pickUp = (state: JobState): void => void occupy({ state, id: Promise.resolve(state.id) })
sharedJobs.on(pickUp)

export async function pickUpJobs(): Promise<void> {
  for (const state of await api.listJobs()) pickUp(state)
}

/** A screen shows one run, so another screen must not hand it a second while the user's own is under way. */
export function requireIdle(spec: JobSpec): void {
  const entry = slots.get(spec.name)
  if (entry?.state.status === 'running' && !entry.disposable) throw new ProblemError('run-under-way')
}

/** Shows a past run in its screen, as History does. */
export function showRun(spec: JobSpec, input: unknown, result: unknown, status: Ending = 'done'): void {
  const state: JobState = { id: '', name: spec.name, slot: spec.name, input, status, result }
  occupy({ state, id: Promise.resolve(undefined), handedOver: true })
}

/** Starts a job and resolves when it has ended, or been replaced. It never rejects: a failure is in the state. */
export function startJob(
  spec: JobSpec,
  given: unknown,
  { slot = spec.name, keep = true, handedOver = true } = {},
): Promise<JobState> {
  const input = copyAsJson(given)
  const problem = findProblem(spec.input, input)
  const { promise, resolve } = Promise.withResolvers<JobState>()
  const entry = occupy({
    state: { id: '', name: spec.name, slot, input, status: 'running' },
    id: Promise.resolve(undefined),
    handedOver,
    disposable: !keep,
    settle: resolve,
  })
  if (problem) update(entry, { status: 'failed', problem })
  else {
    entry.id = api.startJob(spec.name, input, slot).then(
      (id) => {
        update(entry, { id })
        if (keep) void api.keepJob(id)
        return id
      },
      (error: unknown) => void update(entry, { status: 'failed', problem: toProblem(error) }),
    )
  }
  return promise
}

export interface JobHandle<Spec extends JobSpec = JobSpec> {
  readonly status: JobStatus | 'idle'
  readonly running: boolean
  readonly input: InputOf<Spec> | undefined
  readonly progress: ProgressOf<Spec> | undefined
  readonly result: ResultOf<Spec> | undefined
  readonly problem: Problem | undefined
  start(input: InputOf<Spec>): Promise<JobState<InputOf<Spec>, ProgressOf<Spec>, ResultOf<Spec>>>
  cancel(): void
  signal(signal: JobSignal): void
  /** Puts a job that was started with `keep: false` in History after all. */
  keep(): void
}

interface JobOptions<Spec extends JobSpec> {
  /** Lets one kind of job run twice at once. History reopens runs in the default slot. */
  slot?: string
  /** Whether each run goes to History. */
  keep?: boolean
  /** Fills the form from a run that History or another screen handed over. */
  adopt?: (input: InputOf<Spec>) => void
}

/** The latest job of a kind, as reactive fields. Progress and results are not made deeply reactive. */
export function useJob<Spec extends JobSpec>(
  spec: Spec,
  { slot = spec.name, keep = true, adopt }: JobOptions<Spec> = {},
): JobHandle<Spec> {
  const entry = computed(() => slots.get(slot))
  const field = <Key extends keyof JobState>(key: Key): ComputedRef<JobState[Key] | undefined> =>
    computed(() => entry.value?.state[key])

  watch(
    entry,
    (current) => {
      if (current?.handedOver) adopt?.(structuredClone(current.state.input) as InputOf<Spec>)
    },
    { immediate: true, flush: 'sync' },
  )
  const fields = {
    status: computed(() => entry.value?.state.status ?? 'idle'),
    running: computed(() => entry.value?.state.status === 'running'),
    input: field('input'),
    progress: field('progress'),
    result: field('result'),
    problem: field('problem'),
  }
  const handle = markRaw({
    start: (input: unknown) => startJob(spec, input, { slot, keep, handedOver: false }),
    cancel: () => withId(entry.value, api.cancelJob),
    signal: (signal: JobSignal) => withId(entry.value, (id) => api.signalJob(id, signal)),
    keep() {
      if (entry.value) entry.value.disposable = false
      withId(entry.value, api.keepJob)
    },
    ...fields,
  })
  return proxyRefs(handle) as unknown as JobHandle<Spec>
}
