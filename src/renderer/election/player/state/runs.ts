import { useTimeoutFn } from '@vueuse/core'
import { computed, markRaw, proxyRefs, type Ref, shallowRef, watch } from 'vue'
import { type JobHandle, useJob } from '#renderer/shell/jobs.ts'
import { findSizeProblem } from '#shared/election/limits.ts'
import { electJob, type RunResult } from '#shared/election/run.ts'
import { type Scenario, scenarioSchema } from '#shared/election/scenario.ts'
import { maxAnimatedSize } from '#shared/election/trace.ts'
import type { Problem } from '#shared/problem.ts'
import { findProblem } from '#shared/validate.ts'
import { type Setup, sourcesOf } from './setup.ts'

const typingMilliseconds = 120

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
  /** Catches up with the set-up. Where it was `typed`, more keys may follow, so the run waits a moment. */
  follow(typed?: boolean): void
  /** Runs at the user's request, whatever the size. */
  start(): void
  cancel(): void
  /** Puts the results in History, once. */
  keep(): void
}

/** The same for two scenarios that give the same run, however they are written. */
const identityOf = (scenario: unknown): string | undefined => JSON.stringify(scenarioSchema.safeParse(scenario).data)

/** `adopt` is told of a run that History hands over. */
export function useRuns(setup: Readonly<Ref<Setup>>, adopt: (input: { scenario: unknown }) => void): Runs {
  const scenarios = computed(() => setup.value.scenarios)
  const results = shallowRef<RunResult[]>([])
  /** The identities of the results. Another window's copy of the same run must not rewind this one. */
  let shown: string | undefined
  const kept = new WeakSet<RunResult>()
  const typing = useTimeoutFn(launch, typingMilliseconds, { immediate: false })

  const allJobs = [useJob(electJob, { keep: false, adopt }), useJob(electJob, { keep: false, slot: 'election.rival' })]
  const jobs = computed(() => allJobs.slice(0, scenarios.value.length))
  const wanted = computed(() => scenarios.value.map(identityOf))
  const given = computed(() => allJobs.map((job) => identityOf(job.input?.scenario)))
  const isAsked = (run: number): boolean => !!given.value[run] && given.value[run] === wanted.value[run]

  const unapproved = computed(() =>
    setup.value.foreign ? [...new Set(sourcesOf(scenarios.value))].join('\n\n') : undefined,
  )
  const launched = computed(() => !setup.value.foreign && scenarios.value.every((_, run) => isAsked(run)))
  const fresh = computed(() => launched.value && jobs.value.every((job) => job.result))
  const large = computed(() => scenarios.value[0].size > maxAnimatedSize)
  const inputProblem = computed(() =>
    scenarios.value.map((scenario) => findProblem(scenarioSchema, scenario) ?? findSizeProblem(scenario)).find(Boolean),
  )

  function launch(): void {
    if (inputProblem.value || setup.value.foreign) return
    jobs.value.forEach((job, run) => {
      if (isAsked(run) && (job.running || job.status === 'done')) return
      shown = undefined
      void job.start({ scenario: scenarios.value[run] })
      if (large.value) job.keep()
    })
  }

  const cancel = (): void => allJobs.forEach((job) => job.running && job.cancel())

  function follow(typed = false): void {
    typing.stop()
    allJobs.forEach((job, run) => job.running && !isAsked(run) && job.cancel())
    if (inputProblem.value && !setup.value.foreign) return
    if (large.value || setup.value.foreign) {
      if (fresh.value) return
      results.value = []
      shown = undefined
    } else if (typed) typing.start()
    else launch()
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
    (arrived) => {
      const identities = wanted.value.join()
      if (!arrived || identities === shown) return
      shown = identities
      results.value = arrived
    },
    { immediate: true },
  )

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
      follow,
      start: launch,
      cancel,
      keep,
    }),
  )
}
