import { toReactive } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, markRaw, shallowRef, toRef } from 'vue'
import type * as z from 'zod'
import { fillWithUndo, useForm } from '#renderer/shell/forms.ts'
import { type JobHandle, useJob } from '#renderer/shell/jobs.ts'
import { experimentJobs, type ExperimentName, type ExperimentResult } from '#shared/lab/experiments.ts'
import { fromTyped, toTyped } from '#shared/lab/fields.ts'
import { isOperated, nameToState } from '#shared/lab/operator.ts'
import type { Settings } from '#shared/lab/view.ts'
import type { Problem } from '#shared/problem.ts'
import { splitItems } from '#shared/split-items.ts'
import { findProblem } from '#shared/validate.ts'
import { experiments, fieldsOf } from './experiments/index.ts'
import { useLab } from './lab-store.ts'
import { useTestbed } from './testbed/testbed-store.ts'

export interface Form {
  /** By the field's key. */
  typed: Record<string, unknown>
  /** For an experiment on one file. */
  onTestbed: boolean
  testbedHost?: number
  url: string
}

interface Shown {
  run: ExperimentResult<ExperimentName>
  settings: Settings<ExperimentName>
}

export interface ExperimentState {
  form: Form
  /** The hosts that the user says they operate. It is theirs to type each time, so it is neither kept nor filled in. */
  statedHosts: string
  job: JobHandle<(typeof experimentJobs)[ExperimentName]>
  /** Whether the next run will be on the testbed. */
  emulated: boolean
  /** The name that must be typed before the next run, and whether it has been. */
  statement: { host: string; given: boolean } | undefined
  /** By the field's key. */
  problems: Record<string, Problem | undefined>
  ready: boolean
  /** The latest run and its settings, which the form may since have left. */
  shown: Shown | undefined
  start(): void
}

/** One experiment's form and latest run. */
export function useExperiment(name: ExperimentName): ExperimentState {
  return defineStore(`lab-${name}`, () => {
    const [lab, testbed] = [useLab(), useTestbed()]
    const spec = experimentJobs[name]
    const fields = fieldsOf(name)
    const isOfList = experiments[name].target === 'list'
    const typedOf = (settings: Record<string, unknown>): Form['typed'] =>
      Object.fromEntries(fields.map((field) => [field.key, toTyped(field, settings[field.key])]))
    const kept = useForm<Form>(`lab-${name}`, { typed: typedOf(spec.input.parse({})), onTestbed: true, url: '' })
    const form = toReactive(kept)
    const statedHosts = shallowRef('')

    function fill(settings: Settings<ExperimentName>): void {
      form.typed = typedOf(settings)
      if ('list' in settings) return void (lab.list = settings.list)
      form.onTestbed = settings.url === 'testbed'
      form.testbedHost = settings.testbedHost
      if (!form.onTestbed) form.url = settings.url
    }
    const job = useJob(spec, {
      adopt(input) {
        const { data } = spec.input.safeParse(input)
        if (data) fillWithUndo([kept, toRef(lab, 'form')], () => fill(data))
      },
    })

    const emulated = computed(() => (isOfList ? lab.list.kind === 'testbed' : form.onTestbed))
    const operator = computed(() => (emulated.value ? [] : splitItems(statedHosts.value)))
    const statement = computed(() => {
      const host = name === 'peak' && !emulated.value ? nameToState(form.url) : undefined
      return host ? { host, given: isOperated(host, operator.value) } : undefined
    })
    const values = computed(() =>
      Object.fromEntries(
        fields
          .filter(({ when }) => when?.(form.typed) ?? true)
          .map((field) => [field.key, fromTyped(field, form.typed[field.key])]),
      ),
    )
    const problems = computed(() => {
      const shape: Record<string, z.ZodType> = spec.input.shape
      return Object.fromEntries(
        Object.entries(values.value).map(([key, value]) => [key, findProblem(shape[key], value)]),
      )
    })
    const hasTarget = computed(() => {
      if (!isOfList) return form.onTestbed || form.url.trim() !== ''
      return lab.list.kind === 'testbed' || (lab.list.kind === 'file' ? lab.list.path : lab.list.text).trim() !== ''
    })
    const ready = computed(
      () => hasTarget.value && statement.value?.given !== false && !Object.values(problems.value).some(Boolean),
    )

    function start(): void {
      if (!ready.value) return
      const target = isOfList
        ? { list: lab.list }
        : form.onTestbed
          ? { testbedHost: form.testbedHost }
          : { url: form.url }
      void job.start({
        ...values.value,
        ...target,
        operator: operator.value,
        profile: emulated.value ? testbed.profile : undefined,
      })
    }

    const settings = computed(() => spec.input.safeParse(job.input).data)
    const shown = computed<Shown | undefined>((before) => {
      const run = job.result ?? job.progress
      // The last run stays until the next has something to show, so that the screen does not blink.
      return run && settings.value ? { run, settings: settings.value } : job.running ? before : undefined
    })
    return { form, statedHosts, job: markRaw(job), emulated, statement, problems, ready, shown, start }
  })()
}
