import { useTimeoutFn } from '@vueuse/core'
import { computed, markRaw, proxyRefs, shallowRef, watch } from 'vue'
import { findSizeProblem } from '../../../../shared/election/limits.ts'
import { electJob, type RunResult } from '../../../../shared/election/run.ts'
import { type Scenario, scenarioSchema } from '../../../../shared/election/scenario.ts'
import { maxAnimatedSize } from '../../../../shared/election/trace.ts'
import type { Problem } from '../../../../shared/problem.ts'
import { findProblem, validate } from '../../../../shared/validate.ts'
import { type JobHandle, useJob } from '../../../platform/jobs.ts'

const typingMilliseconds = 120

export interface ChangeOptions {
  /** More keys may follow, so the run waits a moment. */
  typed?: boolean
  /** From a file, so any source code in it waits for `start`. */
  foreign?: boolean
}

/** The scenarios on the screen (one, or two side by side) and their results. */
export interface Runs {
  /** As typed, so perhaps not valid. */
  readonly scenarios: Scenario[]
  /** They outlast an edit until new ones arrive, so that the picture does not blink. */
  readonly results: RunResult[]
  readonly problem: Problem | undefined
  /** Whether new results are on their way. */
  readonly busy: boolean
  /** Whether the results are those of the scenarios. */
  readonly fresh: boolean
  /** Whether the ring is too large to animate, and so runs only on request. */
  readonly large: boolean
  /** Source code from a file, which the user has not yet asked to run. */
  readonly unapproved: string | undefined
  /** The job to show the progress of. */
  readonly job: JobHandle<typeof electJob>
  change(scenarios: Scenario[], options?: ChangeOptions): void
  /** Runs at the user's request, whatever the size or the origin. */
  start(): void
  cancel(): void
  /** Puts the results in History, once. */
  keep(): void
}

const sourceOf = ({ algorithm }: Scenario): string | undefined =>
  typeof algorithm === 'string' ? undefined : algorithm.source

export function useRuns(first: Scenario, onAdopt: () => void): Runs {
  const scenarios = shallowRef([first])
  const results = shallowRef<RunResult[]>([])
  const foreignSource = shallowRef<string>()
  /** By job: the scenario that it was last given. */
  const asked = shallowRef<Scenario[]>([])
  const kept = new WeakSet<RunResult>()
  const typing = useTimeoutFn(launch, typingMilliseconds, { immediate: false })

  function adopt({ scenario }: { scenario: unknown }): void {
    typing.stop()
    asked.value = scenarios.value = [validate(scenarioSchema, scenario)]
    foreignSource.value = undefined
    results.value = []
    onAdopt()
  }
  const allJobs = [useJob(electJob, { keep: false, adopt }), useJob(electJob, { keep: false, slot: 'election.rival' })]
  const jobs = computed(() => allJobs.slice(0, scenarios.value.length))

  const launched = computed(() => scenarios.value.every((scenario, run) => scenario === asked.value[run]))
  const fresh = computed(() => launched.value && jobs.value.every((job) => job.result))
  const large = computed(() => scenarios.value[0].size > maxAnimatedSize)
  const unapproved = computed(() =>
    scenarios.value.map(sourceOf).find((source) => source === foreignSource.value && source !== undefined),
  )
  const inputProblem = computed(() =>
    scenarios.value.map((scenario) => findProblem(scenarioSchema, scenario) ?? findSizeProblem(scenario)).find(Boolean),
  )

  function launch(): void {
    const before = asked.value
    asked.value = scenarios.value
    scenarios.value.forEach((scenario, run) => {
      const job = allJobs[run]
      if (scenario === before[run] && (job.running || job.status === 'done')) return
      void job.start({ scenario })
      if (large.value) job.keep()
    })
  }

  const cancel = (): void => allJobs.forEach((job) => job.running && job.cancel())

  function change(next: Scenario[], { typed, foreign }: ChangeOptions = {}): void {
    typing.stop()
    allJobs.forEach((job, run) => job.running && next[run] !== asked.value[run] && job.cancel())
    scenarios.value = next
    if (foreign) foreignSource.value = sourceOf(next[0])
    if (inputProblem.value && !foreign) return
    if (large.value || unapproved.value !== undefined) results.value = []
    else if (typed) typing.start()
    else launch()
  }

  function start(): void {
    foreignSource.value = undefined
    if (!inputProblem.value) launch()
  }

  function keep(): void {
    for (const job of fresh.value && !large.value ? jobs.value : []) {
      if (!job.result || kept.has(job.result)) continue
      kept.add(job.result)
      job.keep()
    }
  }

  watch(
    () => fresh.value && jobs.value.flatMap((job) => job.result ?? []),
    (arrived) => arrived && (results.value = arrived),
    { immediate: true },
  )
  if (!launched.value) launch()

  const running = computed(() => jobs.value.find((job) => job.running))
  return proxyRefs(
    markRaw({
      scenarios,
      results,
      fresh,
      large,
      unapproved,
      problem: computed(
        () => inputProblem.value ?? (launched.value ? jobs.value.find((job) => job.problem)?.problem : undefined),
      ),
      busy: computed(() => typing.isPending.value || (launched.value && !!running.value)),
      job: computed(() => running.value ?? allJobs[0]),
      change,
      start,
      cancel,
      keep,
    }),
  )
}
